/** Follow my game: looks in a folder every few seconds, and shows its newest save. */
import { runAs } from "../engine/client";
import type { Source } from "../engine/protocol";
import { remarkOf, unlessRefused } from "../engine/refusal";
import type { Result } from "../engine/result";
import { copyOf, sourceOf } from "../files";
import { isNamedAsSave } from "../games";
import { dangersOf } from "../result/warnings";
import { chime } from "../widgets/chime";
import { describe, studyOfFile } from "./examine";
import { openStudy, withStudyFirst } from "./navigation";
import { change, findStudy, type Following, state } from "./store";
import { realRequest, type Study, type Subject, withSubject } from "./study";

const PAUSE_MS = 1500;
/** The games keep their autosaves up to two folders below the one that holds all saves. */
const DEEPEST = 2;

export const canFollow = "showDirectoryPicker" in window;

async function* savesIn(folder: FileSystemDirectoryHandle, depth = 0): AsyncGenerator<File> {
  for await (const entry of folder.values()) {
    if (entry.kind === "directory") {
      if (depth < DEEPEST) yield* savesIn(entry, depth + 1);
    } else if (isNamedAsSave(entry)) {
      // The game deletes its old autosaves as it goes.
      const file = await entry.getFile().catch(() => undefined);
      if (file) yield file;
    }
  }
}

async function newestSave(folder: FileSystemDirectoryHandle): Promise<File> {
  let newest: File | undefined;
  for await (const file of savesIn(folder)) {
    if (!newest || file.lastModified > newest.lastModified) newest = file;
  }
  if (!newest) throw new Error(`there is no save in ${folder.name} yet`);
  return newest;
}

/** As JSON, since the library takes it back to tell what has changed. */
function standingOf(subject: Subject, entry?: string, last?: string): Promise<string | undefined> {
  const request = realRequest("standing", { subject }, entry);
  const inputs = [...(request.inputs ?? []), ...(last ? [sourceOf("The last save", last)] : [])];
  return unlessRefused(runAs("json", { ...request, inputs }));
}

const entryOf = (json: string | undefined): Following["standing"] =>
  json ? (JSON.parse(json) as Result).entries[0] : undefined;

/** The followed study with its next save, unless that is from another game. */
async function continued(
  study: Study,
  input: Source,
  last?: string,
): Promise<[Study, string?] | undefined> {
  const next = withSubject(study, { input });
  const earlier = last ?? (await standingOf(study.subject, study.lastSpot.entry));
  const standing = await standingOf(next.subject, study.lastSpot.entry, earlier);
  if (standing === undefined) return earlier === undefined ? [next] : undefined;
  return entryOf(standing)?.values.same_game === false ? undefined : [next, standing];
}

function update(folder: FileSystemDirectoryHandle, news: Partial<Following>): void {
  if (state.following?.folder === folder) change({ following: { ...state.following, ...news } });
}

/** Gives the save's standing, for the next one to be compared with. */
async function showSave(
  following: Following,
  file: File,
  last?: string,
): Promise<string | undefined> {
  const { folder } = following;
  const read = await describe(await copyOf(sourceOf(file.name, file)));
  const before = findStudy(following.id);
  const same =
    before?.subject.game === read.subject.game && (await continued(before, read.source, last));
  const [study, json] = same || [
    { ...(await studyOfFile(read)), folder },
    await standingOf(read.subject),
  ];
  if (state.following?.folder !== folder) return undefined;
  // The player may have typed while the save was being read.
  const now = withSubject(findStudy(study.id) ?? study, { input: read.source });
  const watched = state.place.view === "study" && state.place.id === before?.id;
  if (!same && (watched || !before)) openStudy(now);
  else change({ studies: withStudyFirst(now) });
  const standing = entryOf(json);
  if (dangersOf(standing).length > 0 && state.following.sound) chime();
  update(folder, { id: study.id, standing, trouble: undefined });
  return json;
}

async function follow(folder: FileSystemDirectoryHandle, id?: string): Promise<void> {
  change({ following: { folder, id, sound: true } });
  let seen = "";
  let standing: string | undefined;
  while (state.following?.folder === folder) {
    try {
      const file = await newestSave(folder);
      // A save that is still being written is refused, and read again once it has grown.
      const stamp = `${file.name} ${file.lastModified} ${file.size}`;
      const isNew = stamp !== seen;
      seen = stamp;
      if (isNew) standing = await showSave(state.following, file, standing);
    } catch (error) {
      update(folder, { trouble: remarkOf(error) });
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

export async function chooseFolderToFollow(): Promise<void> {
  try {
    void follow(await showDirectoryPicker({ id: "saves" }));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

/** After a reload the browser wants to be asked again, within a click. */
export async function followAgain(study: Study): Promise<void> {
  const { folder } = study;
  if (!folder || (await folder.requestPermission()) !== "granted") {
    throw new Error("the browser would not open that folder again; choose it once more");
  }
  openStudy(study);
  // A handle of its own tells this run from one that was stopped a moment ago.
  void follow(structuredClone(folder), study.id);
}

export function stopFollowing(): void {
  change({ following: undefined });
}

export function setSound(sound: boolean): void {
  if (state.following) update(state.following.folder, { sound });
}
