/** Decides what a drop means: one game to study, two to compare, many to rank, or assets. */
import { ask } from "./engine/client";
import type { Source } from "./engine/protocol";
import type { Result } from "./engine/result";
import { fieldsFor, loadSchema, type Scenario } from "./engine/schema";
import { isSave, type Picked, read, readAll } from "./files";
import { measureInto, newStudy, type Study, subjectRequest } from "./study";

export type View =
  | { kind: "home" }
  | { kind: "about" }
  | { kind: "study"; study: Study }
  | { kind: "rank"; files: Picked[] };

const ASSET = /\.(midi?|png|jpe?g|obj|gltf|glb)$/i;
const TYPED = /\.(csv|tsv|txt|json)$/i;
const MEASURED_GAME = "guess";

/** A list of submitted games has nothing to score, so it opens on the action that uses it. */
async function firstAction(game: string, input: Source): Promise<string> {
  const scenario = await ask<Scenario>({ action: "export", inputs: [input] });
  const schema = await loadSchema(game);
  const uses = (action: string): boolean =>
    fieldsFor(schema, action).some(([name]) => name !== "rules" && name in scenario);
  return Object.keys(schema["x-actions"]).find(uses) ?? "score";
}

async function openSource(input: Source): Promise<Study> {
  // The score is wanted next, so asking for it saves reading the file twice.
  const tell = (action: string): Promise<Result> => ask({ action, inputs: [input] });
  const game = (await tell("score").catch(() => tell("players"))).game ?? "";
  const study = newStudy(game, input);
  if (!TYPED.test(input.name)) return study;
  return { ...study, action: await firstAction(game, input).catch(() => study.action) };
}

async function openAssets(inputs: Source[], current: Study | undefined): Promise<Study> {
  const study = current?.subject.game === MEASURED_GAME ? current : newStudy(MEASURED_GAME);
  return measureInto(study, await loadSchema(MEASURED_GAME), inputs);
}

/** Rejects unless the library takes the file as an addition to the study's own. */
async function addTo(study: Study, companion: Source): Promise<Study> {
  const subject = { ...study.subject, companions: [...study.subject.companions, companion] };
  await ask(subjectRequest("export", subject));
  return { ...study, subject };
}

/** A file that cannot stand alone may add to the open game, or be a frame log to measure. */
async function openOne(input: Source, current: Study | undefined): Promise<Study> {
  try {
    const study = await openSource(input);
    const awaited = current?.action === "diff" && !current.other;
    return awaited && current.subject.game === study.subject.game
      ? { ...current, other: input }
      : study;
  } catch (refusal) {
    const added = current && (await addTo(current, input).catch(() => undefined));
    return added ?? openAssets([input], current).catch(() => Promise.reject(refusal as Error));
  }
}

/** Two files of one game are compared; a file that cannot stand alone adds to the other. */
async function openPair(files: Picked[]): Promise<Study | undefined> {
  const sources = await readAll(
    files.toSorted((a, b) => a.file.lastModified - b.file.lastModified),
  );
  const [first, second] = await Promise.all(
    sources.map((source) => openSource(source).catch(() => undefined)),
  );
  if (first && second) {
    const alike = first.subject.game === second.subject.game;
    return alike ? { ...first, action: "diff", other: second.subject.input } : undefined;
  }
  const main = first ?? second;
  const companions = sources.filter((source) => source !== main?.subject.input);
  return main && { ...main, subject: { ...main.subject, companions } };
}

export async function openFiles(files: Picked[], current: Study | undefined): Promise<View> {
  const assets = files.some(({ name }) => ASSET.test(name)) && !files.some(isSave);
  let study: Study | undefined;
  if (assets) study = await openAssets(await readAll(files), current);
  else if (files.length === 1 && files[0]) study = await openOne(await read(files[0]), current);
  else if (files.length === 2) study = await openPair(files);
  return study ? { kind: "study", study } : { kind: "rank", files };
}
