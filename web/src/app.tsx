/** The frame around every view. All of it takes a drop. */
import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { fromDrop, type Picked } from "./files";
import { openFiles, type View } from "./open";
import { useViews } from "./use-views";
import { About } from "./views/about";
import { Home } from "./views/home";
import { Rank } from "./views/rank";
import { StudyView } from "./views/study";
import { Icon } from "./widgets/icon";
import { Picker } from "./widgets/picker";
import { Problem } from "./widgets/problem";
import { messageOf } from "./wording";

function dropHandlers(
  setDragging: (dragging: boolean) => void,
  onDrop: (files: Promise<Picked[]>) => void,
): Record<string, (event: DragEvent) => void> {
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
      onDrop(fromDrop(event.dataTransfer));
    },
  };
}

export function App(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [dragging, setDragging] = useState(false);
  const onError = useCallback((error: unknown): void => {
    setProblem(messageOf(error));
    scrollTo(0, 0);
  }, []);
  const { view, visit, ...views } = useViews(onError);
  const main = useRef<HTMLElement>(null);
  // The control that opened a view is gone, so the keyboard starts again from the view's top.
  useEffect(() => main.current?.focus({ preventScroll: true }), [visit]);

  const title = view.kind === "study" ? view.study.subject.input?.name : undefined;
  useEffect(() => {
    document.title = title ? `${title} · hiscore` : "hiscore";
  }, [title]);

  const move = (how: (to: View) => void) => (to: View) => {
    setProblem(undefined);
    how(to);
  };
  const [go, update] = [move(views.go), move(views.update)];
  const open = (files: Picked[] | Promise<Picked[]>): void => {
    const current = view.kind === "study" ? view.study : undefined;
    Promise.resolve(files)
      .then((picked) => openFiles(picked, current))
      .then(go, onError);
  };
  return (
    <div class={dragging ? "app dragging" : "app"} {...dropHandlers(setDragging, open)}>
      <header class="masthead">
        <button class="brand" aria-label="hiscore: start page" onClick={() => go({ kind: "home" })}>
          <Icon path="M4 21v-6M12 21V10M20 21V3" />
          hiscore
        </button>
        {view.kind !== "home" && <Picker label="Open files" onPick={open} />}
        <button class="link" onClick={() => go({ kind: "about" })}>
          About
        </button>
      </header>
      <main key={visit} ref={main} tabIndex={-1}>
        <Problem text={problem} />
        {view.kind === "home" && (
          <Home onFiles={open} onStudy={(study) => go({ kind: "study", study })} />
        )}
        {view.kind === "about" && <About />}
        {view.kind === "rank" && <Rank files={view.files} />}
        {view.kind === "study" && (
          <StudyView
            study={view.study}
            onChange={(study) => update({ kind: "study", study })}
            onError={onError}
          />
        )}
      </main>
    </div>
  );
}
