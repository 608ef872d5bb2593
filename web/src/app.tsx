/** The frame around every view. All of it takes a drop. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fromDrop } from "./files";
import { RuleDialog } from "./result/rule";
import { dangersOf } from "./result/warnings";
import { go, report } from "./state/navigation";
import { openFiles } from "./state/open";
import { change, findStudy, type State, useAppState } from "./state/store";
import { About } from "./views/about";
import { CollectionView } from "./views/collection";
import { FollowBar } from "./views/follow-bar";
import { Home } from "./views/home";
import { StudyView } from "./views/study";
import { Icon } from "./widgets/icon";
import { Picker } from "./widgets/picker";
import { Problem } from "./widgets/problem";

function dropHandlers(setDragging: (dragging: boolean) => void): JSX.IntrinsicElements["div"] {
  return {
    onDragOver: (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    },
    onDragLeave: (event) => {
      if (!event.relatedTarget) setDragging(false);
    },
    onDrop: (event) => {
      setDragging(false);
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      fromDrop(event.dataTransfer).then(openFiles).catch(report);
    },
  };
}

const bringIntoView = (element: HTMLElement | null): void => {
  element?.scrollIntoView({ block: "nearest" });
};

function Messages({ problems, notice }: State): JSX.Element | null {
  if (problems.length === 0 && !notice) return null;
  return (
    <div class="messages" ref={bringIntoView}>
      {problems.map((problem, index) => (
        <Problem key={index} remark={problem} />
      ))}
      {notice && (
        <p class="tools" role="status">
          {notice}
        </p>
      )}
      <button
        class="link"
        aria-label="Dismiss"
        onClick={() => change({ problems: [], notice: undefined })}
      >
        ×
      </button>
    </div>
  );
}

function View(state: State): JSX.Element | null {
  const { place } = state;
  if (place.view === "study") {
    const study = findStudy(place.id);
    return study ? <StudyView study={study} spot={place.spot} /> : null;
  }
  if (place.view === "collection") {
    const collection = state.collections.find(({ id }) => id === place.id);
    return collection ? <CollectionView collection={collection} action={place.action} /> : null;
  }
  return place.view === "about" ? <About /> : <Home {...state} />;
}

export function App(): JSX.Element {
  const state = useAppState();
  const { place, following } = state;
  const [dragging, setDragging] = useState(false);
  const main = useRef<HTMLElement>(null);
  const shown = "id" in place ? place.id : place.view;
  // If the control that led here is gone, the keyboard starts again from the view's top.
  useEffect(() => {
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [state.visit]);

  const name = findStudy(shown)?.subject.input?.name;
  const title = [dangersOf(following?.standing).length > 0 && "⚠ Warning", name, "hiscore"];
  useEffect(() => {
    document.title = title.filter(Boolean).join(" · ");
  });

  return (
    <div class={dragging ? "app dragging" : "app"} {...dropHandlers(setDragging)}>
      <header class="masthead">
        <button class="brand" aria-label="hiscore: start page" onClick={() => go({ view: "home" })}>
          <Icon path="M4 21v-6M12 21V10M20 21V3" />
          hiscore
        </button>
        {place.view !== "home" && <Picker label="Open files" onPick={openFiles} />}
        <button class="link" onClick={() => go({ view: "about" })}>
          About
        </button>
      </header>
      {following && <FollowBar following={following} />}
      <main key={shown} ref={main} tabIndex={-1}>
        <Messages {...state} />
        <View {...state} />
      </main>
      {state.rule && <RuleDialog rule={state.rule} />}
    </div>
  );
}
