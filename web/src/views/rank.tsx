/** The hall of fame. Each file is read once, alone; only its standing is kept for the ranking. */
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { runAs } from "../engine/client";
import type { Source } from "../engine/protocol";
import { type Picked, read, textSource } from "../files";
import { ResultView } from "../result/result";
import { Share } from "../share/share";
import { answer } from "../study";
import { useTask } from "../use-task";
import { Problem } from "../widgets/problem";
import { Select } from "../widgets/select";
import { fieldLabel, messageOf, numberText } from "../wording";

const ORDERS: [string, string][] = [
  ["score", "Final score"],
  ["date", "Finish date"],
];
const TRAITS = ["difficulty", "speed", "map_size", "victory", "scenario"];

async function standingOf(file: Picked, signal: AbortSignal): Promise<Source> {
  try {
    const request = { action: "standing", inputs: [await read(file)], options: { explain: "no" } };
    return textSource(file.name, await runAs("json", request, signal));
  } catch (error) {
    signal.throwIfAborted();
    return textSource(file.name, JSON.stringify({ error: { message: messageOf(error) } }));
  }
}

function Ranking({ inputs }: { inputs: Source[] }): JSX.Element {
  const [by, setBy] = useState("score");
  const [group, setGroup] = useState<string[]>([]);
  const { value, error } = useTask(
    useCallback(
      (signal) => answer({ action: "rank", inputs, fields: { by, group: group.join() } }, signal),
      [inputs, by, group],
    ),
  );
  const toggle = (trait: string): void =>
    setGroup(group.includes(trait) ? group.filter((one) => one !== trait) : [...group, trait]);
  return (
    <>
      <div class="toolbar">
        <div class="choices">
          <label>
            Rank by <Select value={by} choices={ORDERS} onChange={setBy} />
          </label>
          <div class="choices" role="group" aria-label="Group by">
            Group by
            {TRAITS.map((trait) => (
              <label key={trait}>
                <input
                  type="checkbox"
                  checked={group.includes(trait)}
                  onChange={() => toggle(trait)}
                />
                {fieldLabel(trait)}
              </label>
            ))}
          </div>
        </div>
        {value && <Share answer={value} />}
      </div>
      <Problem text={error} />
      <div class="result">{value && <ResultView answer={value} />}</div>
    </>
  );
}

export function Rank({ files }: { files: Picked[] }): JSX.Element {
  const [done, setDone] = useState(0);
  const standings = useTask(
    useCallback(
      async (signal) => {
        const found: Source[] = [];
        for (const file of files) setDone(found.push(await standingOf(file, signal)));
        return found;
      },
      [files],
    ),
  );
  return (
    <div class="rank">
      <div class="title">
        <div>
          <h1>Hall of fame</h1>
          <p>{numberText(files.length)} files</p>
        </div>
      </div>
      {standings.value ? (
        <Ranking inputs={standings.value} />
      ) : (
        <progress aria-label="Files read" value={done} max={files.length} />
      )}
    </div>
  );
}
