/** What the library is asked about many files. Each is read once, alone, for its standing. */
import { type Answer, answer } from "./answer";
import { ask, runAs } from "./engine/client";
import type { Request, Source } from "./engine/protocol";
import { remarkWithout } from "./engine/refusal";
import { isSheet, sourceOf } from "./files";
import type { Collection } from "./state/store";

/** By file, and then by encoding. They are forgotten with the file. */
const known = new WeakMap<Source, Map<string, Source>>();

function optionsOf({ encoding }: Collection): NonNullable<Request["options"]> {
  return encoding ? { encoding } : {};
}

async function standingOf(
  file: Source,
  collection: Collection,
  signal: AbortSignal,
): Promise<Source> {
  // A sheet of results has no standing; the ranking lays it over the saves.
  if (isSheet(file)) return file;
  const request = { action: "standing", inputs: [file], options: optionsOf(collection) };
  const json = await runAs("json", request, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    return JSON.stringify({ error: { message: remarkWithout(file.name, error).text } });
  });
  return sourceOf(file.name, json);
}

export async function readStandings(
  collection: Collection,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Source[]> {
  const { files, encoding = "" } = collection;
  const standings: Source[] = [];
  for (const file of files) {
    const byEncoding = known.get(file) ?? new Map<string, Source>();
    const standing = byEncoding.get(encoding) ?? (await standingOf(file, collection, signal));
    known.set(file, byEncoding.set(encoding, standing));
    onProgress(standings.push(standing));
  }
  return standings;
}

/** The saves of one game tell a story; those of several are ranked. */
export async function firstAction(inputs: Source[], signal: AbortSignal): Promise<string> {
  const request = { action: "timeline", inputs, options: { explain: "no" } };
  const games = (await ask(request, signal).catch(() => undefined))?.entries ?? [];
  const saves = Number(games[0]?.values.saves);
  return games.length === 1 && saves > 1 && saves > inputs.length / 2 ? "timeline" : "rank";
}

export async function answerCollection(
  collection: Collection,
  action: string,
  standings: Source[],
  signal: AbortSignal,
): Promise<Answer> {
  const options = optionsOf(collection);
  if (action === "rank") {
    return answer({ action, inputs: standings, fields: collection.typed, options }, signal);
  }
  // The library says which saves it needs whole, for their logs and maps.
  const outline = await ask({ action, inputs: standings, options: { explain: "no" } }, signal);
  const needed = [outline.summary?.values.saves_needed ?? []].flat();
  const saves = collection.files.filter(({ name }) => needed.includes(name));
  return answer({ action, inputs: [...standings, ...saves], options }, signal);
}
