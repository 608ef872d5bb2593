/** One game: its actions as tabs, the result, and the what-if controls. */
import type { JSX } from "preact";
import { activeFields, type Answer, answerStudy, formFields } from "../answer";
import { keyOf } from "../engine/client";
import type { Remark } from "../engine/protocol";
import type { Entry } from "../engine/result";
import { loadedSchema, loadSchema } from "../engine/schema";
import { ResultFrame } from "../result/frame";
import { controlId, type Guide, GuideContext } from "../result/guide";
import { ResultView } from "../result/result";
import { Sentence } from "../result/sentence";
import { goTo, keepTrial, type Opened, setFields, tryAdvice } from "../state/commands";
import { state } from "../state/store";
import { realRequest, withSubject } from "../state/study";
import { useKept } from "../use-kept";
import { type Task, useAsked, useTask } from "../use-task";
import { Problem } from "../widgets/problem";
import { revealById } from "../widgets/reveal";
import { tabName } from "../widgets/tabs";
import { Prospects } from "./prospects";
import { actionsOf, changesIn, StudyToolbar } from "./study-toolbar";
import { optionsOf, slotsIn, SubjectBar } from "./subject-bar";
import { MeasuredNotes, TabTools } from "./tab-tools";
import { WhatIf } from "./what-if";

interface Working extends Opened {
  task: Task<Answer | undefined>;
}

function guideOf(opened: Opened, options: string[]): Guide {
  const { study, spot, schema } = opened;
  const has = (action: string, field: string): boolean =>
    formFields({ ...opened, spot: { ...spot, action } }).some(([name]) => name === field);
  return {
    game: study.subject.game,
    fields: schema.properties,
    options,
    wayTo: (field) => {
      const tabs = [spot.action, ...Object.keys(actionsOf(opened))];
      const action = tabs.find((tab) => has(tab, field));
      if (action === undefined) return undefined;
      return () => {
        goTo(opened, { action });
        revealById(controlId(field));
      };
    },
    setFields: (fields) => setFields(opened, fields),
    openEntry: spot.action === "score" ? (entry) => goTo(opened, { entry }) : undefined,
    tryAdvice: (apply) => tryAdvice(opened, apply),
  };
}

function useAnswer(opened: Opened): Task<Answer | undefined> {
  const { study, spot } = opened;
  const { other, subject } = study;
  const fields = activeFields(opened);
  const unchanged = !other && Object.keys(fields).length === 0;
  const waitsForFiles = spot.action === "measure" || (spot.action === "diff" && unchanged);
  const compared = other && [other.source.id, other.slot, other.comesFirst];
  // A followed game's last answer stays until the next is ready.
  const scope = [
    spot,
    subject.slot,
    subject.spoilers,
    compared,
    !study.folder && subject.input?.id,
  ];
  return useTask(
    async (signal) => (waitsForFiles ? undefined : answerStudy(opened, signal)),
    JSON.stringify([keyOf(realRequest(spot.action, study)), fields]),
    JSON.stringify(scope),
  );
}

function WhichPlayer(props: Opened & { players: Entry[] }): JSX.Element {
  return (
    <section class="section">
      <h2 class="headline">Which player are you?</h2>
      <div class="buttons block">
        {props.players.map(({ id, name }) => (
          <button key={id} onClick={() => goTo(props, { entry: `${id}` })}>
            {name}
          </button>
        ))}
      </div>
    </section>
  );
}

/** What is missing is a prompt more than an error, and so is any refusal before a first answer. */
function Refused(props: Working & { remark: Remark }): JSX.Element {
  const { spot, task, remark } = props;
  if (task.value && remark.code !== "missing") return <Problem remark={remark} />;
  return (
    <section class="section prompt">
      <h2>{actionsOf(props)[spot.action] ?? "No answer yet"}</h2>
      <p role="status">
        <Sentence remark={remark} />
      </p>
    </section>
  );
}

function Trial(props: Opened & { from: string }): JSX.Element {
  return (
    <div class="tools trial">
      <p>
        <b>Trying the advice.</b> {changesIn(activeFields(props), props.schema).join(" · ")}
      </p>
      <div class="buttons">
        <button onClick={() => goTo(props, { action: props.from })}>
          Back to {tabName(props.from)}
        </button>
        <button onClick={() => keepTrial(props)}>Keep as my what-if</button>
      </div>
    </div>
  );
}

function Outcome(props: Working): JSX.Element {
  const { study, spot, schema, task } = props;
  const { isSave = false } = study.subject;
  const hasProspects = isSave && spot.action === "score" && "victory" in actionsOf(props);
  const result = useKept(
    [task.value, spot],
    () =>
      task.value && (
        <ResultView answer={task.value} named={isSave || !!schema["x-own-entries"]}>
          {hasProspects && <Prospects {...props} />}
        </ResultView>
      ),
  );
  return (
    <>
      {schema["x-own-entries"] && spot.entry !== undefined && (
        <button class="link back" onClick={() => goTo(props, { entry: undefined })}>
          ← Back to all games
        </button>
      )}
      {spot.trialOf && <Trial {...props} from={spot.trialOf} />}
      {task.error && <Refused {...props} remark={task.error} />}
      <ResultFrame task={task}>{result}</ResultFrame>
      <MeasuredNotes {...props} />
    </>
  );
}

function OpenedStudy(opened: Opened): JSX.Element {
  const { study, spot } = opened;
  const task = useAnswer(opened);
  // At the newest slot, so that the list says which one that is.
  const alone = { subject: withSubject(study, { companions: [], slot: undefined }).subject };
  const contents = useAsked(realRequest("players", alone), { ready: !task.busy }).value;
  const players = contents?.entries ?? [];
  const choosing = task.error?.code === "choose-entry";
  const showsEveryone = study.subject.spoilers && spot.action === "score" && !spot.entry;
  const isTyped = Object.keys(activeFields(opened)).length > 0;
  const hasForm = !choosing && formFields(opened).length > 0 && (isTyped || !showsEveryone);
  const options = optionsOf({ ...opened, contents });
  const guide = useKept([study.subject, study.other, spot, options.join()], () =>
    guideOf(opened, options),
  );
  const answer = task.error ? undefined : task.value;
  return (
    <GuideContext.Provider value={guide}>
      <SubjectBar {...opened} contents={contents} />
      <StudyToolbar {...opened} answer={answer} />
      <div class={hasForm ? "columns" : ""}>
        <div class="outcome">
          {hasForm && (
            <button class="jump" onClick={() => document.getElementById("what-if")?.focus()}>
              Change the numbers ↓
            </button>
          )}
          <TabTools {...opened} answer={answer} slots={slotsIn(contents)} />
          {choosing ? (
            <WhichPlayer {...opened} players={players} />
          ) : (
            <Outcome {...opened} task={task} />
          )}
          {state.storageTrouble && <small>{state.storageTrouble}</small>}
        </div>
        {hasForm && <WhatIf {...opened} task={task} />}
      </div>
    </GuideContext.Provider>
  );
}

export function StudyView({ study, spot }: Omit<Opened, "schema">): JSX.Element {
  const { game } = study.subject;
  const schema = loadedSchema(game);
  const { error } = useTask(() => loadSchema(game), schema ? undefined : game);
  return schema ? <OpenedStudy {...{ study, spot, schema }} /> : <Problem remark={error} />;
}
