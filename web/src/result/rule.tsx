/** A rule's number, which opens the rule as the manual states it. */
import { type ComponentChild, h, type JSX } from "preact";
import rules, { type Markup } from "virtual:rules";
import { change } from "../state/store";

function rendered(markup: Markup): ComponentChild {
  if (typeof markup === "string") return markup;
  const [tag, ...children] = markup;
  return h(tag as string, {}, ...children.map(rendered));
}

export function RuleLink({ rule, text }: { rule: string; text: string }): JSX.Element {
  if (!Object.hasOwn(rules, rule)) return <>{text}</>;
  return (
    <button class="link mention" aria-haspopup="dialog" onClick={() => change({ rule })}>
      {text}
    </button>
  );
}

/** Text that may cite rules by their numbers. */
export function Citing({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(\w+\.\d+)/);
  return (
    <>{parts.map((part, at) => (at % 2 ? <RuleLink key={at} rule={part} text={part} /> : part))}</>
  );
}

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

export function RuleDialog({ rule }: { rule: string }): JSX.Element {
  return (
    <dialog
      aria-label={`Rule ${rule}`}
      ref={showModal}
      onClose={() => change({ rule: undefined })}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <form method="dialog">
        <button>Close</button>
        {rendered(rules[rule] ?? "")}
      </form>
    </dialog>
  );
}
