/** The views visited, tied to the browser's history so that Back and Forward work. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { View } from "./open";
import { isLinkFragment, studyOf } from "./share/link";

const HOME: View = { kind: "home" };
/** Each may hold a save, so only so many are remembered. */
const MOST_KEPT = 20;

export interface Views {
  view: View;
  /** Differs for each visit. */
  visit: number;
  go: (view: View) => void;
  /** Changes the view in place, and drops a link in the address, which no longer describes it. */
  update: (view: View) => void;
}

export function useViews(onError: (error: unknown) => void): Views {
  const kept = useRef(new Map<number, View>());
  const [current, setCurrent] = useState({ view: HOME, visit: 0 });
  const show = useCallback((view: View, visit: number): void => {
    kept.current.set(visit, view);
    const [oldest = 0] = kept.current.keys();
    if (kept.current.size > MOST_KEPT) kept.current.delete(oldest);
    setCurrent({ view, visit });
  }, []);

  useEffect(() => {
    const arrive = (): void => {
      const visit = typeof history.state === "number" ? history.state : Math.random();
      const fragment = location.hash.slice(1);
      const known = kept.current.get(visit);
      history.replaceState(visit, "");
      if (known ?? !isLinkFragment(fragment)) {
        show(known ?? HOME, visit);
        return;
      }
      studyOf(fragment).then((study) => show({ kind: "study", study }, visit), onError);
    };
    arrive();
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, [show, onError]);

  const address = location.pathname + location.search;
  return {
    ...current,
    go: (view) => {
      const visit = Math.random();
      history.pushState(visit, "", address);
      show(view, visit);
      scrollTo(0, 0);
    },
    update: (view) => {
      if (location.hash) history.replaceState(current.visit, "", address);
      show(view, current.visit);
    },
  };
}
