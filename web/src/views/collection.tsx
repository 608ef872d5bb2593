/** Many files: a hall of fame, or the story of each game among them. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { answerCollection, firstAction, readStandings } from "../collection";
import type { Source } from "../engine/protocol";
import { fieldsFor, loadSchema, type Schema } from "../engine/schema";
import { Form } from "../form/form";
import { ResultFrame } from "../result/frame";
import { controlId, type Guide, GuideContext } from "../result/guide";
import { ResultView } from "../result/result";
import { Share } from "../share/share";
import { changeCollection } from "../state/commands";
import { go, report } from "../state/navigation";
import { openFromCollection } from "../state/open";
import type { Collection } from "../state/store";
import { useTask } from "../use-task";
import { EncodingChoice } from "../widgets/encoding";
import { Fold } from "../widgets/fold";
import { Picker } from "../widgets/picker";
import { Problem } from "../widgets/problem";
import { revealById } from "../widgets/reveal";
import { Tabs } from "../widgets/tabs";
import { counted } from "../wording";

const ACTIONS = { rank: "The games, best first", timeline: "The story of each game, turn by turn" };

interface Props {
  collection: Collection;
  /** Empty until the player chooses. */
  action: string;
}

interface Read extends Props {
  standings: Source[];
  schema: Schema;
}

function guideOf({ collection, schema }: Read): Guide {
  return {
    fields: schema.properties,
    options: ["encoding"],
    wayTo: (field) => (field in schema.properties ? () => revealById(controlId(field)) : undefined),
    setFields: (fields) =>
      changeCollection(collection, { typed: { ...collection.typed, ...fields } }),
    openFile: (where) => void openFromCollection(collection, where).catch(report),
  };
}

function Answered(props: Read): JSX.Element {
  const { collection, action, standings, schema } = props;
  const { id, typed } = collection;
  const task = useTask(
    (signal) => answerCollection(collection, action, standings, signal),
    JSON.stringify([typed, standings.map((standing) => standing.id)]),
    action,
  );
  const { value, error } = task;
  const guide = guideOf(props);
  const reset = (names: string[]): void => {
    const kept = Object.entries(typed).filter(([name]) => !names.includes(name));
    changeCollection(collection, { typed: Object.fromEntries(kept) });
  };
  return (
    <GuideContext.Provider value={guide}>
      <div class="toolbar">
        <Tabs
          actions={ACTIONS}
          current={action}
          onChoose={(to) => go({ view: "collection", id, action: to })}
        />
        {value && !error && (
          <Share answer={value} title={action === "rank" ? schema.title : "Timeline"} />
        )}
      </div>
      {action === "rank" && (
        <Fold name="ranking" class="settings" summary="Order, groups, start and handicaps">
          <Form
            action={action}
            fields={fieldsFor(schema, action)}
            real={{}}
            typed={typed}
            whatIf={false}
            error={error}
            onType={(fields) => guide.setFields?.(fields)}
            onReset={reset}
          />
        </Fold>
      )}
      <Problem remark={error} />
      <ResultFrame task={task}>{value && <ResultView answer={value} named />}</ResultFrame>
    </GuideContext.Provider>
  );
}

export function CollectionView({ collection, action }: Props): JSX.Element {
  const { files, encoding } = collection;
  const [done, setDone] = useState(0);
  const { value, error } = useTask(
    async (signal) => {
      const standings = await readStandings(collection, setDone, signal);
      return {
        standings,
        schema: await loadSchema("rank"),
        first: await firstAction(standings, signal),
      };
    },
    `${files.length} ${encoding ?? ""}`,
  );
  const shown = action || value?.first;
  const add = (added: Source[]): void =>
    changeCollection(collection, { files: [...files, ...added] });
  return (
    <>
      <div class="title">
        <div>
          <h1>{shown === "timeline" ? "Timeline" : "Hall of fame"}</h1>
          <p>{counted(files.length, "file")}</p>
        </div>
        <div class="choices">
          <EncodingChoice
            value={encoding}
            onChange={(to) => changeCollection(collection, { encoding: to })}
          />
          <Picker label="Add files" onPick={add} />
        </div>
      </div>
      <Problem remark={error} />
      {done < files.length && <progress aria-label="Files read" value={done} max={files.length} />}
      {value && shown && <Answered {...value} collection={collection} action={shown} />}
    </>
  );
}
