/** What some tabs need beyond fields: another file, a game's assets, a fit to keep. */
import type { JSX } from "preact";
import { runAs } from "../engine/client";
import type { Schema } from "../engine/schema";
import { type Picked, readAll, textSource } from "../files";
import { saveFile } from "../share/save";
import { type Answer, measureInto, type Study } from "../study";
import { Picker } from "../widgets/picker";

const CALIBRATION = "calibration.json";

interface Props {
  study: Study;
  schema: Schema;
  answer: Answer | undefined;
  onChange: (study: Study) => void;
  onError: (error: unknown) => void;
}

function Compare({ study, onChange, onError }: Props): JSX.Element {
  const { subject, other } = study;
  const pick = (files: Picked[]): void => {
    readAll(files).then(([picked]) => onChange({ ...study, other: picked }), onError);
  };
  const swap = (): void =>
    onChange({ ...study, subject: { ...subject, input: other }, other: subject.input });
  return (
    <div class="tools">
      {other ? (
        <p>
          From <b>{subject.input?.name}</b> to <b>{other.name}</b>
        </p>
      ) : (
        <p>See what changed between two saves, or change some numbers to see what each is worth.</p>
      )}
      <div class="buttons">
        <Picker label="Choose the other save" takes="file" primary={!other} onPick={pick} />
        {other && <button onClick={swap}>Swap</button>}
        {other && <button onClick={() => onChange({ ...study, other: undefined })}>Remove</button>}
      </div>
    </div>
  );
}

function Measure({ study, schema, onChange, onError }: Props): JSX.Element {
  const pick = (files: Picked[]): void => {
    readAll(files)
      .then((inputs) => measureInto(study, schema, inputs))
      .then(onChange, onError);
  };
  return (
    <div class="dropzone">
      <b>Drop the game's files anywhere</b>
      <div class="buttons">
        <Picker label="Choose the game's files" primary onPick={pick} />
        <Picker label="Choose its folder" takes="folder" onPick={pick} />
      </div>
      <small>
        MIDI music, PNG and JPEG screenshots and textures, OBJ and glTF models, and PresentMon or
        MangoHud logs. What they give is filled in; you type the rest.
      </small>
    </div>
  );
}

function Calibration({ study, answer, onChange, onError }: Props): JSX.Element | null {
  if (!answer) return null;
  const withFit = (use: (json: string) => void) => (): void => {
    runAs("scenario", answer.request).then(use, onError);
  };
  const apply = (json: string): void => {
    const kept = study.subject.companions.filter(({ name }) => name !== CALIBRATION);
    const companions = [...kept, textSource(CALIBRATION, json)];
    onChange({ ...study, action: "score", subject: { ...study.subject, companions } });
  };
  return (
    <div class="tools">
      <p>Use this fit now, or save it and bring it to another game with “Add a file”.</p>
      <div class="buttons">
        <button class="primary" onClick={withFit(apply)}>
          Score with it
        </button>
        <button onClick={withFit((json) => saveFile(CALIBRATION, json))}>Save calibration</button>
      </div>
    </div>
  );
}

export function TabTools(props: Props): JSX.Element | null {
  switch (props.study.action) {
    case "diff":
      return <Compare {...props} />;
    case "measure":
      return <Measure {...props} />;
    case "calibrate":
      return <Calibration {...props} />;
    default:
      return null;
  }
}
