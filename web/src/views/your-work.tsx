/** The start page's list of what the browser has kept. */
import type { JSX } from "preact";
import { findGame } from "../games";
import { bringBackForgotten, forget, forgetEverything } from "../state/commands";
import { openStudy, useRemembered } from "../state/navigation";
import type { State } from "../state/store";
import { countTyped, type Study, titleOf } from "../state/study";
import { GameIcon } from "../widgets/icon";
import { counted } from "../wording";
import { FollowAgain } from "./follow-bar";

const FIRST_STUDIES = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Item({ study }: { study: Study }): JSX.Element {
  const { subject, measured } = study;
  const game = findGame(subject.game);
  const name = `${game?.name ?? subject.game}: ${titleOf(study)}`;
  const added = subject.companions.length + (measured?.assets.length ?? 0);
  const facts = [
    countTyped(study) > 0 && counted(countTyped(study), "typed value"),
    added > 0 && counted(added, "added file"),
    WHEN.format(study.changed),
  ];
  return (
    <li>
      <GameIcon game={game} />
      <div>
        <button class="link" onClick={() => openStudy(study)}>
          {name}
        </button>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <FollowAgain study={study} />
      <button class="link" aria-label={`Forget ${name}`} onClick={() => forget([study])}>
        Forget
      </button>
    </li>
  );
}

export function YourWork(state: State): JSX.Element | null {
  const { forgotten, storageTrouble } = state;
  const [limit, setLimit] = useRemembered("studies", FIRST_STUDIES);
  const studies = state.studies.filter(
    (study) =>
      study.subject.input ??
      study.measured ??
      countTyped(study) + study.subject.companions.length > 0,
  );
  if (studies.length + forgotten.length === 0 && !storageTrouble) return null;
  return (
    <section class="section work" aria-labelledby="work-title">
      <h2 id="work-title">Your work</h2>
      {studies.length > 0 && (
        <ul>
          {studies.slice(0, limit).map((study) => (
            <Item key={study.id} study={study} />
          ))}
        </ul>
      )}
      <div class="buttons">
        <small>
          {storageTrouble ??
            "This browser keeps a copy of the files you opened and what you typed, on this computer only."}
        </small>
        {studies.length > limit && (
          <button class="link" onClick={() => setLimit(Infinity)}>
            Show {studies.length - limit} more
          </button>
        )}
        {forgotten.length > 0 && <button onClick={bringBackForgotten}>Undo forgetting</button>}
        <button class="link" onClick={forgetEverything}>
          Forget everything
        </button>
      </div>
    </section>
  );
}
