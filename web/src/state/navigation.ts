/** Moving between places. Each is an entry in the browser's history, so Back goes one step back. */
import { useState } from "preact/hooks";
import { remarkOf } from "../engine/refusal";
import { newId } from "../files";
import { isLinkFragment, studyOf } from "../share/link";
import { eachFrameUntil } from "../widgets/reveal";
import { loadStudies } from "./storage";
import { change, findStudy, type Place, show, state } from "./store";
import { holdsWork, type Spot, type Study } from "./study";

const HOME: Place = { view: "home" };
/** A study with work in it is kept until the player forgets it; of the others, this many. */
const MOST_WITHOUT_WORK = 8;
/** A database that does not answer must not keep the page blank. */
const STORAGE_PATIENCE_MS = 3000;

interface Visit {
  id: string;
  place: Place;
  scroll?: number;
}

function isVisit(value: unknown): value is Visit {
  return value instanceof Object && "place" in value;
}

function exists(place: Place): boolean {
  if (place.view === "study") return findStudy(place.id) !== undefined;
  return place.view !== "collection" || state.collections.some(({ id }) => id === place.id);
}

export function withStudyFirst(study: Study): Study[] {
  const others = state.studies.filter(({ id }) => id !== study.id);
  const spare = others.filter((other) => !holdsWork(other)).slice(MOST_WITHOUT_WORK);
  return [{ ...study, changed: Date.now() }, ...others.filter((other) => !spare.includes(other))];
}

function arrive({ id, place }: Visit): void {
  const study = place.view === "study" && findStudy(place.id);
  change({
    place: exists(place) ? place : HOME,
    visit: id,
    problems: [],
    notice: undefined,
    rule: undefined,
    ...(study && { studies: withStudyFirst({ ...study, lastSpot: place.spot }) }),
  });
}

/** The address without a link, which describes the page only until something is changed. */
export function plainAddress(): string {
  return location.pathname + location.search;
}

function noteScroll(): void {
  if (isVisit(history.state)) history.replaceState({ ...history.state, scroll: scrollY }, "");
}

export function go(place: Place): void {
  if (JSON.stringify(place) === JSON.stringify(state.place)) {
    change({ problems: [], notice: undefined });
    return;
  }
  const visit = { id: newId(), place };
  noteScroll();
  history.pushState(visit, "", plainAddress());
  arrive(visit);
  scrollTo(0, 0);
}

/** Goes there with no step for Back to return to. */
export function replacePlace(place: Place, address = plainAddress()): void {
  const visit = { id: newId(), place };
  history.replaceState(visit, "", address);
  arrive(visit);
}

export function openStudy(study: Study, spot: Spot = study.lastSpot): void {
  change({ studies: withStudyFirst(study) });
  go({ view: "study", id: study.id, spot });
}

export function report(error: unknown): void {
  change({ problems: [remarkOf(error)], notice: undefined });
}

async function openLink(fragment: string): Promise<void> {
  try {
    const study = await studyOf(fragment);
    change({ studies: withStudyFirst(study) });
    replacePlace({ view: "study", id: study.id, spot: study.lastSpot }, location.href);
  } catch (error) {
    arrive({ id: newId(), place: HOME });
    report(error);
  }
}

async function followHistory(): Promise<void> {
  const visit: unknown = history.state;
  const fragment = location.hash.slice(1);
  if (isVisit(visit) && exists(visit.place)) {
    const { id, scroll = 0 } = visit;
    arrive(visit);
    // The page is too short for the old position until its answer has been drawn.
    eachFrameUntil(() => {
      if (state.visit === id) scrollTo(0, scroll);
      return state.visit !== id || Math.abs(scrollY - scroll) < 1;
    });
  } else if (isLinkFragment(fragment)) await openLink(fragment);
  else replacePlace(HOME);
}

/** Takes in what the page has stored, here or in another of the browser's tabs. */
async function readStoredWork(): Promise<void> {
  try {
    const { studies, newer } = await loadStudies();
    const fresh = studies.filter(({ id, changed }) => changed > (findStudy(id)?.changed ?? 0));
    const own = state.studies.filter(({ id }) => !fresh.some((study) => study.id === id));
    show({ studies: [...fresh, ...own].sort((a, b) => b.changed - a.changed) });
    if (newer > 0) show({ storageTrouble: "Some stored work needs a newer version of this page." });
  } catch {
    show({ storageTrouble: "This browser stores nothing for this page, so a reload loses work." });
  }
}

export async function start(): Promise<void> {
  history.scrollRestoration = "manual";
  const waited = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  await Promise.race([readStoredWork(), waited]);
  await followHistory();
  addEventListener("popstate", () => void followHistory());
  addEventListener("beforeunload", noteScroll);
  addEventListener("focus", () => void readStoredWork());
}

const remembered = new Map<string, unknown>();

/** A view's own state, such as a table's order, which is as it was when Back returns to it. */
export function useRemembered<Value>(name: string, first: Value): [Value, (value: Value) => void] {
  const key = `${state.visit} ${name}`;
  const [, redraw] = useState({});
  const remember = (value: Value): void => {
    remembered.set(key, value);
    redraw({});
  };
  return [remembered.has(key) ? (remembered.get(key) as Value) : first, remember];
}
