/** A study is one game under examination: its files, and all that the player has chosen or typed. */
import type { Request, Settings, Source } from "../engine/protocol";
import type { Note } from "../engine/result";
import { newId } from "../files";

export interface Subject {
  game: string;
  input?: Source | undefined;
  /** Its path within the input, if that is a zip. */
  member?: string | undefined;
  isSave?: boolean | undefined;
  /** The entry of the save's only human, who is shown when no player is chosen. */
  you?: string | undefined;
  companions: Source[];
  slot?: string | undefined;
  encoding?: string | undefined;
  spoilers?: boolean | undefined;
}

/** Where the player is in a study. */
export interface Spot {
  action: string;
  /** A player, or one of the game's own entries, such as a release. */
  entry?: string | undefined;
  /** While advice is being tried, the tab that gave it. */
  trialOf?: string | undefined;
}

/** The file that the subject is compared with. */
export interface Other {
  source: Source;
  slot?: string | undefined;
  comesFirst: boolean;
}

export interface Measured {
  assets: Source[];
  /** What they gave. It lies over the input and under the typed fields. */
  scenario: Source;
  notes: Note[];
}

export interface Study {
  id: string;
  subject: Subject;
  /** The typed fields, by layer: see typed.ts. */
  typed: Record<string, Settings>;
  other?: Other | undefined;
  measured?: Measured | undefined;
  /** The folder whose newest save is the input. */
  folder?: FileSystemDirectoryHandle | undefined;
  lastSpot: Spot;
  /** In milliseconds since 1970. */
  changed: number;
}

export function newStudy(subject: Subject, action = "score"): Study {
  return { id: newId(), subject, typed: {}, lastSpot: { action }, changed: Date.now() };
}

/** Each game has one study with no file, so "Type it in" always leads back to the same numbers. */
export function typedStudy(game: string): Study {
  return { ...newStudy({ game, companions: [] }), id: `typed-${game}` };
}

export function withSubject(study: Study, change: Partial<Subject>): Study {
  return { ...study, subject: { ...study.subject, ...change } };
}

export function titleOf({ subject: { input, member } }: Study): string {
  return input ? [input.name, member ?? []].flat().join(": ") : "Typed in";
}

export function countTyped({ typed }: Study): number {
  return Object.values(typed).reduce((sum, fields) => sum + Object.keys(fields).length, 0);
}

/** Whether there is more to it than dropping the same file again would bring back. */
export function holdsWork(study: Study): boolean {
  const { subject, measured, folder } = study;
  return countTyped(study) > 0 || subject.companions.length > 0 || !!measured || !!folder;
}

/** A request about the real game, with nothing typed. */
export function realRequest(
  action: string,
  { subject, measured }: Pick<Study, "subject" | "measured">,
  entry?: string,
): Request {
  const { game, input, member, companions, slot, encoding, spoilers } = subject;
  const options = { entry, member, slot, encoding, spoilers: spoilers && "yes" };
  return {
    action,
    inputs: input ? [input] : [],
    companions: measured ? [...companions, measured.scenario] : companions,
    fields: input ? {} : { game },
    options: Object.fromEntries(Object.entries(options).filter(([, value]) => value)) as Settings,
  };
}
