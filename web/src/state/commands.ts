/** What a player can do to their work. Every change to a study can be undone. */
import type { Settings } from "../engine/protocol";
import type { Schema } from "../engine/schema";
import { go, openStudy, plainAddress, replacePlace, report, withStudyFirst } from "./navigation";
import { deleteEverything } from "./storage";
import { change, type Collection, findStudy, state } from "./store";
import { type Spot, type Study, type Subject, typedStudy, withSubject } from "./study";
import { fieldsOfAdvice, withoutTyped, withTrial, withTrialKept, withTyped } from "./typed";

const MOST_STEPS = 200;

/** The study on the screen. */
export interface Opened {
  study: Study;
  spot: Spot;
  schema: Schema;
}

/** Changes the study as it is now, which after slow work may not be as the caller saw it. */
export function edit(id: string, how: (study: Study) => Study, cause?: string): void {
  const before = findStudy(id);
  if (!before) return;
  const last = state.steps.at(-1);
  const continued = cause !== undefined && last?.cause === cause && last.before.id === id;
  if (location.hash) history.replaceState(history.state, "", plainAddress());
  change({
    studies: withStudyFirst(how(before)),
    steps: continued ? state.steps : [...state.steps, { before, cause }].slice(-MOST_STEPS),
    problems: [],
    notice: undefined,
  });
}

export function canUndo({ id }: Study): boolean {
  return state.steps.some(({ before }) => before.id === id);
}

export function undo(now: Study): void {
  const step = state.steps.findLast(({ before }) => before.id === now.id);
  if (!step) return;
  // A followed game's newest save is no step of the player's.
  const study = now.folder ? withSubject(step.before, { input: now.subject.input }) : step.before;
  const steps = state.steps.filter((other) => other !== step);
  change({
    studies: withStudyFirst(study),
    steps: steps.map(({ before }) => ({ before })),
    problems: [],
    notice: undefined,
  });
}

export function goTo({ study, spot }: Opened, news: Partial<Spot>): void {
  const to = { ...spot, ...news };
  // The tab that gave the advice always shows what it was asked.
  const trialOf = to.action === to.trialOf || "entry" in news ? undefined : to.trialOf;
  go({ view: "study", id: study.id, spot: { ...to, trialOf } });
}

export function setFields({ study, spot, schema }: Opened, fields: Settings): void {
  const cause = `${state.visit} ${Object.keys(fields).join()}`;
  edit(study.id, (now) => withTyped(now, spot, schema, fields), cause);
}

/** `typing` if a box was emptied, which is one step with whatever is typed there next. */
export function resetFields({ study, spot }: Opened, names: string[], typing = false): void {
  const cause = typing ? `${state.visit} ${names.join()}` : undefined;
  edit(study.id, (now) => withoutTyped(now, spot, names), cause);
}

/** An entry means nothing in another slot, and a rival nothing without spoilers. */
export function changeSubject({ study, spot }: Opened, news: Partial<Subject>): void {
  edit(study.id, (now) => withSubject(now, news));
  if ("slot" in news || "spoilers" in news) {
    replacePlace({ view: "study", id: study.id, spot: { action: spot.action } });
  }
}

/** The library promises that a forecast with these fields bears the advice out. */
export function tryAdvice(opened: Opened, apply: string[]): void {
  const { study, spot } = opened;
  edit(study.id, (now) => withTrial(now, spot, fieldsOfAdvice(apply)));
  const trial = { ...spot, action: "forecast", trialOf: spot.trialOf ?? spot.action };
  go({ view: "study", id: study.id, spot: trial });
}

export function keepTrial(opened: Opened): void {
  edit(opened.study.id, (now) => withTrialKept(now, opened.spot));
  goTo(opened, { trialOf: undefined });
}

export function typeItIn(game: string): void {
  const fresh = typedStudy(game);
  openStudy(findStudy(fresh.id) ?? fresh);
}

export function changeCollection({ id }: Collection, news: Partial<Collection>): void {
  const collections = state.collections.map((one) => (one.id === id ? { ...one, ...news } : one));
  change({ collections, problems: [] });
}

export function forget(forgotten: Study[]): void {
  const isKept = ({ id }: Study): boolean => !forgotten.some((study) => study.id === id);
  const followed = findStudy(state.following?.id);
  change({
    studies: state.studies.filter(isKept),
    steps: state.steps.filter(({ before }) => isKept(before)),
    forgotten,
    ...(followed && !isKept(followed) && { following: undefined }),
  });
}

export function forgetEverything(): void {
  forget(state.studies);
  change({ storageTrouble: undefined });
  deleteEverything().catch(report);
}

export function bringBackForgotten(): void {
  const missing = state.forgotten.filter(({ id }) => !findStudy(id));
  const studies = [...state.studies, ...missing].sort((a, b) => b.changed - a.changed);
  change({ studies, forgotten: [] });
}
