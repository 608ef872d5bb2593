/**
 * Keeps the studies in the browser's IndexedDB, in the format that docs/page.md describes. Work is
 * kept for years: every format that was ever written must still open.
 */
import { createStore, delMany, entries, keys, setMany } from "idb-keyval";
import type { Source } from "../engine/protocol";
import type { Study } from "./study";

const FORMAT = 1;
/** Past this, only what a game's files measured is kept, and not the files. */
const MOST_ASSET_BYTES = 64 * 1024 * 1024;

const store = createStore("hiscore", "work");

/** A study whose files have no `blob`; each is stored once, under a key of its own. */
interface Stored {
  format: number;
  study: Study;
}

const studyKey = (id: string): string => `study/${id}`;
const fileKey = (study: Study, file: Source): string => `file/${study.id}/${file.id}`;

function withEachFile(study: Study, change: (file: Source) => Source): Study {
  const { subject, other, measured } = study;
  return {
    ...study,
    subject: {
      ...subject,
      input: subject.input && change(subject.input),
      companions: subject.companions.map(change),
    },
    other: other && { ...other, source: change(other.source) },
    measured: measured && {
      ...measured,
      assets: measured.assets.map(change),
      scenario: change(measured.scenario),
    },
  };
}

function withoutLargeAssets(study: Study): Study {
  const { measured } = study;
  const size = measured?.assets.reduce((sum, { blob }) => sum + blob.size, 0) ?? 0;
  return measured && size > MOST_ASSET_BYTES
    ? { ...study, measured: { ...measured, assets: [] } }
    : study;
}

/** The keys of the files that are known to be stored. */
const storedFiles = new Set<string>();

async function deleteFiles(id: string, kept: Map<string, Blob>): Promise<void> {
  const unused = [...storedFiles].filter((key) => key.startsWith(`file/${id}/`) && !kept.has(key));
  for (const key of unused) storedFiles.delete(key);
  if (unused.length > 0) await delMany(unused, store);
}

export async function saveStudy(whole: Study): Promise<void> {
  const files = new Map<string, Blob>();
  const study = withEachFile(withoutLargeAssets(whole), (file) => {
    files.set(fileKey(whole, file), file.blob);
    return { id: file.id, name: file.name } as Source;
  });
  const added = [...files].filter(([key]) => !storedFiles.has(key));
  for (const [key] of added) storedFiles.add(key);
  const record: Stored = { format: FORMAT, study };
  const writing = setMany([...added, [studyKey(study.id), record]], store).catch(
    (error: unknown) => {
      for (const [key] of added) storedFiles.delete(key);
      throw error;
    },
  );
  await Promise.all([writing, deleteFiles(study.id, files)]);
}

export async function deleteStudy(id: string): Promise<void> {
  await Promise.all([delMany([studyKey(id)], store), deleteFiles(id, new Map())]);
}

/** Even what a newer page stored. */
export async function deleteEverything(): Promise<void> {
  storedFiles.clear();
  await delMany(await keys(store), store);
}

export interface Loaded {
  studies: Study[];
  /** How many were left alone, because a newer page stored them. */
  newer: number;
}

export async function loadStudies(): Promise<Loaded> {
  const all = new Map(await entries<string, Stored | Blob>(store));
  const records: Stored[] = [];
  storedFiles.clear();
  for (const [key, value] of all) {
    if (value instanceof Blob) storedFiles.add(key);
    else records.push(value);
  }
  const known = records.filter(({ format }) => format === FORMAT);
  const studies = known.map(({ study }) =>
    withEachFile(study, (file) => ({ ...file, blob: all.get(fileKey(study, file)) as Blob })),
  );
  return { studies, newer: records.length - known.length };
}
