/** What a save's score does not say and a player needs at once: when they can win, and any danger. */
import type { JSX } from "preact";
import { leadOf } from "../engine/result";
import { Mark } from "../result/mark";
import { Warnings } from "../result/warnings";
import { goTo, type Opened } from "../state/commands";
import { realRequest } from "../state/study";
import { meantFor, typedAt, withFields } from "../state/typed";
import { useAsked } from "../use-task";
import { capitalised } from "../wording";

export function Prospects(props: Opened): JSX.Element {
  const { study, spot, schema } = props;
  const typed = meantFor("victory", schema, typedAt(study, spot));
  const options = { ready: true, scope: spot.entry ?? "" };
  const victory = useAsked(withFields(realRequest("victory", study, spot.entry), typed), options);
  const standing = useAsked(realRequest("standing", study, spot.entry), options);
  const lead = !victory.error && victory.value ? leadOf(victory.value) : undefined;
  return (
    <div class="prospects">
      <p class="win">
        <span>
          {lead?.headline ?? capitalised(victory.error?.text ?? "")}
          <Mark confidence={lead?.confidence} />
        </span>
        <button class="link" onClick={() => goTo(props, { action: "victory" })}>
          Victories and map →
        </button>
      </p>
      <Warnings standing={standing.value?.entries[0]} />
    </div>
  );
}
