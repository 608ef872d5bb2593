/** Stays at the top of the window while a game is followed, so that a warning cannot be missed. */
import type { JSX } from "preact";
import { Mark } from "../result/mark";
import { dangersOf, Warnings } from "../result/warnings";
import { followAgain, setSound, stopFollowing } from "../state/follow";
import { openStudy, report } from "../state/navigation";
import { findStudy, type Following, state } from "../state/store";
import type { Study } from "../state/study";
import { capitalised } from "../wording";

export function FollowAgain({ study }: { study: Study }): JSX.Element | null {
  if (!study.folder || state.following) return null;
  return (
    <button onClick={() => void followAgain(study).catch(report)}>
      Follow {study.folder.name} again
    </button>
  );
}

export function FollowBar({ following }: { following: Following }): JSX.Element {
  const { folder, id, standing, trouble, sound } = following;
  const study = findStudy(id);
  const isShown = state.place.view === "study" && state.place.id === id;
  const inDanger = dangersOf(standing).length > 0;
  return (
    <aside class={inDanger ? "following warned" : "following"} aria-label="Follow my game">
      <div>
        <Warnings standing={standing} alert />
        <p aria-live="polite">
          <b>Following {folder.name}.</b> {trouble ? capitalised(trouble.text) : standing?.headline}
          {!trouble && <Mark confidence={standing?.confidence} />}
        </p>
      </div>
      <div class="choices">
        {study && !isShown && <button onClick={() => openStudy(study)}>Show it</button>}
        <label title="Chime on each save while the game is about to end">
          <input type="checkbox" checked={sound} onChange={() => setSound(!sound)} />
          Sound
        </label>
        <button onClick={stopFollowing}>Stop following</button>
      </div>
    </aside>
  );
}
