/**
 * Decides what a drop means. Whole games are studied, compared or collected; whatever else came
 * with them is added if the library takes it, and reported if it does not.
 */
import { ask } from "../engine/client";
import type { Remark, Source } from "../engine/protocol";
import { remarkOf, unlessRefused } from "../engine/refusal";
import { loadSchema } from "../engine/schema";
import { copyOf, isSheet, newId } from "../files";
import { GAMES, isNamedAsSave } from "../games";
import type { Whereabouts } from "../result/guide";
import { edit, typeItIn } from "./commands";
import {
  describe,
  examine,
  type Examined,
  isReadable,
  type Readable,
  studyOfFile,
} from "./examine";
import { isAsset, measureMore } from "./measure";
import { go, openStudy } from "./navigation";
import { change, type Collection, findStudy, state } from "./store";
import { realRequest, type Study, typedStudy, withSubject } from "./study";

/** More files than this are a collection, and are not looked at one by one first. */
const MOST_JOINED = 6;
const ARCHIVE = /\.zip$/i;
const MEASURED_GAME = GAMES.find(({ assets }) => assets)?.id ?? "";

function shownStudy(): Study | undefined {
  return state.place.view === "study" ? findStudy(state.place.id) : undefined;
}

/** Shows a study, as one step to undo if it was open before. */
function present(study: Study, problems: Remark[], action = study.lastSpot.action): void {
  const { subject, other, measured } = study;
  edit(study.id, (now) => ({ ...now, subject, other, measured }));
  openStudy(findStudy(study.id) ?? study, { ...study.lastSpot, action });
  change({ problems });
}

function openCollection(files: Source[]): void {
  const collection = { id: newId(), files, typed: {} };
  change({ collections: [...state.collections, collection] });
  go({ view: "collection", id: collection.id, action: "" });
}

export async function openFromCollection(
  collection: Collection,
  where: Whereabouts,
): Promise<void> {
  const file = collection.files.find(({ name }) => name === where.file);
  if (!file) throw new Error(`${where.file} is not among these files`);
  const study = await studyOfFile(await describe(await copyOf(file), where.member));
  const { you, isSave } = study.subject;
  const entry = isSave && where.entry !== you ? where.entry : undefined;
  openStudy(withSubject(study, { encoding: collection.encoding }), { action: "score", entry });
}

export async function measureFiles(files: Source[]): Promise<void> {
  const fresh = typedStudy(MEASURED_GAME);
  const shown = shownStudy();
  const study = shown?.subject.game === MEASURED_GAME ? shown : (findStudy(fresh.id) ?? fresh);
  present({ ...study, measured: await measureMore(study, files) }, [], "score");
}

/** Adds each file that the library takes as a companion, in the place of one of the same name. */
async function join(base: Study, files: Source[]): Promise<[Study, Remark[]]> {
  let study = base;
  const problems: Remark[] = [];
  for (const file of files) {
    const kept = study.subject.companions.filter(({ name }) => name !== file.name);
    const joined = withSubject(study, { companions: [...kept, file] });
    try {
      await ask(realRequest("export", joined, study.lastSpot.entry));
      study = joined;
    } catch (error) {
      const remark = remarkOf(error);
      // Until the player has been chosen, the library cannot say.
      if (remark.code === "choose-entry") study = joined;
      else problems.push(remark);
    }
  }
  return [study, problems];
}

export async function addFiles(base: Study, files: Source[], action?: string): Promise<void> {
  const [study, problems] = await join(base, await Promise.all(files.map(copyOf)));
  if (study === base) change({ problems });
  else present(study, problems, action);
}

function isBefore(one: Readable, other: Readable): boolean {
  return one.turn !== undefined && other.turn !== undefined && one.turn < other.turn;
}

async function compare(study: Study, file: Readable): Promise<void> {
  const { input, game } = study.subject;
  if (file.subject.game !== game || !input) {
    const titles = [await loadSchema(file.subject.game), await loadSchema(game)];
    const games = titles.map(({ title }) => title).join(", not ");
    throw new Error(`${file.source.name}: this file is for ${games}`);
  }
  const other = { source: file.source, comesFirst: isBefore(file, await describe(input)) };
  present({ ...study, other }, [], "diff");
}

export async function compareWith(study: Study, picked: Source): Promise<void> {
  await compare(study, await describe(await copyOf(picked)));
}

/** The later of two is the one studied, so Score and Forecast are about today. */
async function studyOfPair(first: Readable, second: Readable): Promise<Study> {
  const [earlier, later] = isBefore(second, first) ? [second, first] : [first, second];
  const study = await studyOfFile(later);
  const other = { source: earlier.source, comesFirst: true };
  return { ...study, other, lastSpot: { action: "diff" } };
}

function overlap(one: Readable, other: Readable): boolean {
  return one.fields.some(([name]) => other.fields.some(([filled]) => filled === name));
}

async function canBeScored({ subject }: Readable): Promise<boolean> {
  return (await unlessRefused(ask(realRequest("score", { subject })))) !== undefined;
}

/** The files that stand for whole games. With none, a part does, or two rival versions of one. */
async function wholesAmong(readable: Readable[]): Promise<Readable[]> {
  const wholes = readable.filter(({ isPart }) => !isPart);
  if (wholes.length > 0) return wholes;
  for (const part of readable) {
    if (await canBeScored(part)) return readable.filter((other) => overlap(part, other));
  }
  return readable.slice(0, 1);
}

/** Whether the files add to the open game, and are not a new one. */
async function belongTo(study: Study, readable: Readable[]): Promise<boolean> {
  const { game, input } = study.subject;
  if (!readable.every(({ isPart, subject }) => isPart && subject.game === game)) return false;
  const own = input && (await describe(input));
  return !own?.isPart || !readable.some((file) => overlap(own, file));
}

/** A zip of many saves or a sheet of typed results is not one game, but can be ranked. */
async function holdResults(files: Examined[], game: string | undefined): Promise<boolean> {
  for (const file of files) {
    const { source } = file;
    const isApart = !isReadable(file) || (isSheet(source) && file.subject.game !== game);
    const request = { action: "standing", inputs: [source], options: { explain: "no" } };
    const standing = isApart && (await unlessRefused(ask(request)));
    if (standing && (ARCHIVE.test(source.name) || standing.game === null)) return true;
  }
  return false;
}

/** None is a game, but they may add to the open one, or be logs to measure. */
async function openLeftovers(files: Examined[], shown: Study | undefined): Promise<void> {
  const sources = files.map(({ source }) => source);
  const [joined, unjoined = []] = shown ? await join(shown, sources) : [];
  if (joined && joined !== shown) {
    present(joined, unjoined);
    return;
  }
  // Why a file cannot be added matters only if it is meant for adding.
  const problems = files.flatMap((file, index) =>
    isReadable(file) || file.refusal.code === "only-a-companion"
      ? (unjoined[index] ?? (isReadable(file) ? [] : file.refusal))
      : file.refusal,
  );
  await measureFiles(sources).catch(() => change({ problems }));
}

async function openFew(picked: Source[]): Promise<void> {
  const files = await Promise.all(picked.map(examine));
  const readable = files.filter(isReadable);
  const [first, second, third] = await wholesAmong(readable);
  const shown = shownStudy();
  const mixed = second && second.subject.game !== first?.subject.game;
  if (third || mixed || (await holdResults(files, first?.subject.game))) {
    openCollection(files.map(({ source }) => source));
    return;
  }
  const awaited = shown?.lastSpot.action === "diff" && !shown.other && files.length === 1;
  if (awaited && first?.subject.game === shown.subject.game) return compare(shown, first);
  if (!first || (shown && (await belongTo(shown, readable)))) return openLeftovers(files, shown);
  const rest = files.filter((file) => file !== first && file !== second);
  const study = await (second ? studyOfPair(first, second) : studyOfFile(first));
  present(
    ...(await join(
      study,
      rest.map(({ source }) => source),
    )),
  );
}

export async function openFiles(files: Source[]): Promise<void> {
  const some = (names: RegExp | undefined): boolean => files.some(({ name }) => names?.test(name));
  const hasSave = files.some(isNamedAsSave);
  const unread = GAMES.find((game) => some(game.unread?.saves));
  const assets = hasSave || some(ARCHIVE) ? [] : files.filter(await isAsset(MEASURED_GAME));
  if (unread && !hasSave) {
    typeItIn(unread.id);
    change({ notice: unread.unread?.advice });
  } else if (!assets.every(isSheet)) await measureFiles(files);
  else if (files.length > (some(ARCHIVE) ? 1 : MOST_JOINED)) openCollection(files);
  else await openFew(files);
}
