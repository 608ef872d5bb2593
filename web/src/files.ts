/** Files from a drop or a picker. */
import type { Source } from "./engine/protocol";

/** HISCORE_MAX_FILE_SIZE and one byte, which is enough for the library to refuse a file. */
const MOST_READ = 64 * 1024 * 1024 + 1;
const MOST_FILES = 20_000;
const MOST_READ_AT_ONCE = 512 * 1024 * 1024;

/** A file that has not been read yet. Its name includes the folders dropped with it. */
export interface Picked {
  name: string;
  file: File;
}

export function isSave({ name }: { name: string }): boolean {
  return /\.(sav|CivBeyondSwordSave|localstorage)$/i.test(name);
}

export function textSource(name: string, text: string): Source {
  return { name, bytes: new TextEncoder().encode(text) };
}

export async function read({ name, file }: Picked): Promise<Source> {
  try {
    return { name, bytes: new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer()) };
  } catch {
    throw new Error(`${name}: the browser could not read it; has it been moved or saved again?`);
  }
}

export async function readAll(files: Picked[]): Promise<Source[]> {
  const size = files.reduce((sum, { file }) => sum + Math.min(file.size, MOST_READ), 0);
  if (size > MOST_READ_AT_ONCE) {
    throw new Error("these files come to more than 512 MiB; choose fewer");
  }
  return Promise.all(files.map(read));
}

export function fromPicker(files: FileList): Picked[] {
  return [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
}

async function collect(entry: FileSystemEntry, found: Picked[]): Promise<void> {
  if (found.length >= MOST_FILES) throw new Error("that is more than 20,000 files; drop fewer");
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, found);
  }
}

/** Call it during the event, after which the browser empties the transfer. */
export async function fromDrop(transfer: DataTransfer): Promise<Picked[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return fromPicker(transfer.files);
  const found: Picked[] = [];
  try {
    for (const entry of entries) await collect(entry, found);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Error("the browser would not open that folder; use “Choose a folder”");
  }
  if (found.length === 0) throw new Error("that folder has no files in it");
  return found;
}
