/** A section's named values: the major ones large, each with its change in a what-if. */
import type { JSX } from "preact";
import type { Cell, Label, Section, Style } from "../engine/result";
import { cellText, numberText } from "../wording";
import { CellView } from "./cell";
import { Mark } from "./mark";
import { Citing } from "./rule";

const LONG_TEXT = 26;

interface ChangeProps {
  now: Cell | undefined;
  was: Cell | undefined;
  style: Style | undefined;
}

export function Change({ now, was, style }: ChangeProps): JSX.Element | null {
  if (was === undefined || was === null || cellText(was, style) === cellText(now, style)) {
    return null;
  }
  if (typeof now !== "number" || typeof was !== "number") {
    return <span class="change">was {cellText(was, style)}</span>;
  }
  const change = style?.cut ? Math.trunc(now) - Math.trunc(was) : now - was;
  return (
    <span class="change">
      <b>{numberText(change, { decimals: 0, ...style, sign: true })}</b> from{" "}
      {numberText(was, style)}
    </span>
  );
}

interface Props {
  section: Section;
  labels: Label[];
  /** Gives what shows a value's working, if the section has any for it. */
  opener: (label: Label) => (() => void) | undefined;
}

function Value({ section, opener, label }: Omit<Props, "labels"> & { label: Label }): JSX.Element {
  const cell = section.values[label.key];
  const open = opener(label);
  const shown = <CellView cell={cell} style={label.style} />;
  return (
    <div class={cellText(cell).length > LONG_TEXT ? "long" : ""}>
      <dt>
        {label.label}
        <Mark confidence={section.unverified?.[label.key]} />
      </dt>
      <dd>
        <span class={typeof cell === "string" ? "figure words" : "figure"}>
          {open ? (
            <button class="derived" title="Show how it is made" onClick={open}>
              {shown}
            </button>
          ) : (
            shown
          )}
        </span>
        <Change now={cell} was={section.baseline?.[label.key]} style={label.style} />
        {label.remark && (
          <small>
            <Citing text={label.remark} />
          </small>
        )}
      </dd>
    </div>
  );
}

export function Values({ section, labels, opener }: Props): JSX.Element {
  const list = (kind: string, some: Label[]): JSX.Element | false =>
    some.length > 0 && (
      <dl class={kind}>
        {some.map((label) => (
          <Value key={label.key} section={section} opener={opener} label={label} />
        ))}
      </dl>
    );
  return (
    <>
      {list(
        "major",
        labels.filter(({ major }) => major),
      )}
      {list(
        "minor",
        labels.filter(({ major }) => !major),
      )}
    </>
  );
}
