/** One game: its actions as tabs, the result, and the what-if controls. */
import type { JSX } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";
import { ask, runAs } from "../engine/client";
import { type Entry, findTable, type Result, type Table } from "../engine/result";
import { loadSchema, type Schema } from "../engine/schema";
import { isSave } from "../files";
import { FormFields, Mentions } from "../form/mention";
import { Notes, ResultView } from "../result/result";
import { fragmentOf } from "../share/link";
import { saveFile } from "../share/save";
import { Share } from "../share/share";
import {
  activeFields,
  type Answer,
  answerStudy,
  formFields,
  type Study,
  subjectRequest,
} from "../study";
import { afterPaint, type Task, useTask } from "../use-task";
import { Problem } from "../widgets/problem";
import { capitalised } from "../wording";
import { SubjectBar } from "./subject-bar";
import { TabTools } from "./tab-tools";
import { WhatIf } from "./what-if";

interface Props {
  study: Study;
  onChange: (study: Study) => void;
  onError: (error: unknown) => void;
}

interface Loaded extends Props {
  schema: Schema;
  players: Entry[];
  /** The answer does not wait for the list of players, but a refusal does: it may ask for one. */
  listing: boolean;
}

interface Working extends Loaded {
  task: Task<Answer | undefined>;
}

function showsEveryone({ study: { subject, action }, players }: Loaded): boolean {
  return players.length > 1 && !subject.player && subject.spoilers && action === "score";
}

function mustChoosePlayer(loaded: Loaded): boolean {
  const { study, players } = loaded;
  const humans = players.filter(({ values }) => values.human).length;
  return players.length > 1 && humans !== 1 && !study.subject.player && !showsEveryone(loaded);
}

/** Whether the tab has to be given something before it can answer. */
function waitsForFiles(study: Study, schema: Schema): boolean {
  const unchanged = !study.other && Object.keys(activeFields(study, schema)).length === 0;
  return study.action === "measure" || (study.action === "diff" && unchanged);
}

function Toolbar({ study, schema, onChange, answer }: Loaded & { answer?: Answer }): JSX.Element {
  const { subject } = study;
  const compare = subject.input && { diff: "What changed between two saves, cause by cause" };
  const saveScenario = async (): Promise<void> => {
    const request = subjectRequest("export", subject);
    const fields = { ...request.fields, ...study.fields };
    saveFile(`${subject.game}.json`, await runAs("scenario", { ...request, fields }));
  };
  return (
    <div class="toolbar">
      <nav class="tabs" aria-label="Questions">
        {Object.entries({ ...schema["x-actions"], ...compare }).map(([action, help]) => (
          <button
            key={action}
            title={help}
            aria-current={action === study.action}
            onClick={() => onChange({ ...study, action })}
          >
            {action === "diff" ? "Compare" : capitalised(action)}
          </button>
        ))}
      </nav>
      {answer && (
        <Share
          answer={answer}
          link={
            study.action === "diff" && study.other ? undefined : () => fragmentOf(study, schema)
          }
          linkCaveat={subject.companions.some(isSave) ? "It leaves out earlier saves." : undefined}
          saveScenario={saveScenario}
        />
      )}
    </div>
  );
}

/** Before there has been any answer, the library's message is a prompt more than an error. */
function Refusal({ study, schema, task, text }: Working & { text: string }): JSX.Element {
  const message = <Mentions text={text} plainWords />;
  if (task.value) return <Problem text={message} />;
  return (
    <section class="section prompt">
      <h2>{schema["x-actions"][study.action] ?? "No answer yet"}</h2>
      <p role="status">{message}</p>
    </section>
  );
}

function Outcome(props: Working): JSX.Element {
  const { study, players, task, onChange } = props;
  const { subject, entry } = study;
  const open = (id: string): void => {
    if (players.length > 1) onChange({ ...study, subject: { ...subject, player: id } });
    else onChange({ ...study, entry: id, fields: subject.input ? {} : study.fields });
    scrollTo(0, 0);
  };
  if (mustChoosePlayer(props)) {
    return (
      <section class="section">
        <h2 class="headline">Which player are you?</h2>
        <div class="buttons block">
          {players.map(({ id, name }) => (
            <button key={id} onClick={() => open(`${id}`)}>
              {name}
            </button>
          ))}
        </div>
      </section>
    );
  }
  const close = (): void =>
    onChange({ ...study, entry: undefined, fields: subject.input ? {} : study.fields });
  return (
    <>
      {entry !== undefined && (
        <button class="link back" onClick={close}>
          ← Back to all games
        </button>
      )}
      <TabTools {...props} answer={task.error ? undefined : task.value} />
      {task.error && !props.listing && <Refusal {...props} text={task.error} />}
      <div
        class={task.error ? "result stale" : "result"}
        aria-busy={task.busy}
        inert={!!task.error}
      >
        {task.value && (
          <ResultView answer={task.value} onOpen={study.action === "score" ? open : undefined} />
        )}
      </div>
      <Notes notes={study.notes ?? []} title="Measured from your files" />
    </>
  );
}

function LoadedStudy(props: Loaded): JSX.Element {
  const { study, schema, onChange } = props;
  const { subject, action, entry, other } = study;
  const choosing = mustChoosePlayer(props);
  const idle = choosing || waitsForFiles(study, schema);
  const task = useTask(
    useCallback(
      async (signal) => (idle ? undefined : answerStudy(study, schema, signal)),
      [idle, study, schema],
    ),
    useMemo(() => ({ subject, action, entry, other }), [subject, action, entry, other]),
  );
  // Not every result lists the save's slots, and the menu should not come and go.
  const slots = useRef<Table>(null);
  slots.current = (task.value && findTable(task.value.result, "slots")) ?? slots.current;
  const untypedOverview = showsEveryone(props) && Object.keys(study.fields).length === 0;
  const hasForm = !choosing && !untypedOverview && !(action === "diff" && other);
  return (
    <div class="study">
      <SubjectBar
        {...props}
        subject={subject}
        slots={slots.current ?? undefined}
        onChange={(change) =>
          onChange({ ...study, subject: { ...subject, ...change }, entry: undefined })
        }
      />
      <Toolbar {...props} {...(task.value && !task.error && { answer: task.value })} />
      <FormFields.Provider value={formFields(study, schema).map(([name]) => name)}>
        <div class={hasForm ? "columns" : ""}>
          <div class="outcome">
            {hasForm && (
              <button class="jump" onClick={() => document.getElementById("what-if")?.focus()}>
                Change the numbers ↓
              </button>
            )}
            <Outcome {...props} task={task} />
          </div>
          {hasForm && <WhatIf {...props} task={task} />}
        </div>
      </FormFields.Provider>
    </div>
  );
}

function WithPlayers(props: Props & { schema: Schema }): JSX.Element {
  const { game, input, spoilers, slot, encoding } = props.study.subject;
  // If this fails, the action itself says what is wrong with the file.
  const { value, busy } = useTask<Result>(
    useCallback(
      async (signal) => {
        await afterPaint();
        const subject = { game, input, spoilers, slot, encoding, companions: [] };
        return ask(subjectRequest("players", subject), signal);
      },
      [game, input, spoilers, slot, encoding],
    ),
  );
  return <LoadedStudy {...props} players={value?.entries ?? []} listing={busy} />;
}

export function StudyView(props: Props): JSX.Element {
  const { game } = props.study.subject;
  const { value, error } = useTask(useCallback(() => loadSchema(game), [game]));
  return value ? <WithPlayers {...props} schema={value} /> : <Problem text={error} />;
}
