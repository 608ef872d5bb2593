/**
 * The page's state. Views read it and call the commands in this folder; only `change` writes it,
 * and so everything that changes is both drawn and stored.
 */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Remark, Settings, Source } from "../engine/protocol";
import type { Entry } from "../engine/result";
import { deleteStudy, saveStudy } from "./storage";
import type { Spot, Study } from "./study";

export type Place =
  | { view: "home" | "about" }
  | { view: "study"; id: string; spot: Spot }
  | { view: "collection"; id: string; action: string };

/** Many files, to be ranked or told as a timeline. They stay on the disk, and are not stored. */
export interface Collection {
  id: string;
  files: Source[];
  typed: Settings;
  encoding?: string | undefined;
}

export interface Following {
  folder: FileSystemDirectoryHandle;
  /** The study that shows its newest save, once it has one. */
  id?: string | undefined;
  standing?: Entry | undefined;
  /** Why the newest save is not the one shown. */
  trouble?: Remark | undefined;
  sound: boolean;
}

export interface Step {
  before: Study;
  /** Steps in a row with the same cause, such as the keystrokes in one box, are undone together. */
  cause?: string | undefined;
}

export interface State {
  place: Place;
  /** One for each entry in the browser's history. */
  visit: string;
  /** The latest first. */
  studies: Study[];
  collections: Collection[];
  steps: Step[];
  /** What was last forgotten, so that it can be brought back. */
  forgotten: Study[];
  following?: Following | undefined;
  /** The number of the rule that is open. */
  rule?: string | undefined;
  /** What went wrong with the last thing that the player did. */
  problems: Remark[];
  /** A word about the last thing that the player did, if it went well. */
  notice?: string | undefined;
  /** Why work is not being kept, or not all shown. */
  storageTrouble?: string | undefined;
}

export let state: State = {
  place: { view: "home" },
  visit: "",
  studies: [],
  collections: [],
  steps: [],
  forgotten: [],
  problems: [],
};

const listeners = new Set<(state: State) => void>();

/** For what came from storage, and so need not go back to it. */
export function show(news: Partial<State>): void {
  state = { ...state, ...news };
  for (const listener of listeners) listener(state);
}

export function change(news: Partial<State>): void {
  const before = state.studies;
  show(news);
  const { studies } = state;
  const gone = before.filter(({ id }) => !studies.some((study) => study.id === id));
  Promise.all([
    ...studies.filter((study) => !before.includes(study)).map(saveStudy),
    ...gone.map(({ id }) => deleteStudy(id)),
  ]).catch(() =>
    show({ storageTrouble: "This browser would not store your work, so a reload will lose it." }),
  );
}

export function findStudy(id: string | undefined): Study | undefined {
  return state.studies.find((study) => study.id === id);
}

export function useAppState(): State {
  const [, setShown] = useState(state);
  useLayoutEffect(() => {
    listeners.add(setShown);
    setShown(state);
    return () => void listeners.delete(setShown);
  }, []);
  return state;
}
