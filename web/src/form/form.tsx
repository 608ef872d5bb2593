/** The what-if controls, made from a game's field table. */
import type { JSX } from "preact";
import type { Settings } from "../engine/protocol";
import {
  asTyped,
  choicesOf,
  type Field,
  type Scenario,
  serves,
  type Value,
} from "../engine/schema";
import { Fold } from "../widgets/fold";
import { SLIDER_COUNT, Sliders, SLIDERS } from "../widgets/sliders";
import { fieldLabel } from "../wording";
import { Input, type InputProps } from "./input";
import { Names, Rows } from "./lists";
import { controlId, useSpacedNames } from "./mention";

const EVEN_POSITION = 50;
const SHOWN_DIGITS = 9;
const LONGEST_WAS = 24;
const LONGEST_NARROW_CHOICE = 17;

type Named = [string, Field];

interface Props {
  action: string;
  fields: Named[];
  /** The file's own values. */
  real: Scenario;
  typed: Settings;
  /** Whether typed values are changes to something. */
  whatIf: boolean;
  error: string | undefined;
  /** No text takes the field back to the file's value. */
  onChange: (name: string, text?: string) => void;
}

function SliderInput({ id, text, onChange }: InputProps): JSX.Element {
  const typed = text.split(",").map((position) => Number.parseFloat(position));
  const positions =
    typed.length === SLIDER_COUNT ? typed : Array<number>(SLIDER_COUNT).fill(EVEN_POSITION);
  return <Sliders id={id} positions={positions} onChange={(moved) => onChange(asTyped(moved))} />;
}

function controlFor(name: string, { items }: Field): (props: InputProps) => JSX.Element {
  if (name === SLIDERS) return SliderInput;
  if (items?.type === "object") return Rows;
  return (items?.enum ?? items?.examples) ? Names : Input;
}

function isWide(field: Field): boolean {
  const names = field.enum ? choicesOf(field) : [];
  return field.type === "array" || names.some(([, name]) => name.length > LONGEST_NARROW_CHOICE);
}

function helpOf({ description = "", "x-unit": unit }: Field): string {
  return !unit || description.toLowerCase().includes(unit)
    ? description
    : `${description} (${unit})`;
}

/** A save's fraction is shown without its last digits, which still count until it is edited. */
function shortened(value: Value | undefined): Value | undefined {
  const fraction = typeof value === "number" && !Number.isInteger(value);
  return fraction ? Number(value.toPrecision(SHOWN_DIGITS)) : value;
}

function FieldView({ name, field, ...form }: Props & { name: string; field: Field }): JSX.Element {
  const id = controlId(name);
  const realText = asTyped(shortened(form.real[name]));
  const was = realText || asTyped(field.default);
  const wasName = choicesOf(field).find(([choice]) => choice === was)?.[1] ?? was;
  const typed = form.typed[name];
  const changed = form.whatIf && typed !== undefined;
  const Control = controlFor(name, field);
  const invalid = typed !== undefined && new RegExp(`(^|: )${name}\\b`).test(form.error ?? "");
  const help = useSpacedNames(invalid ? (form.error ?? "") : helpOf(field));
  return (
    <div
      class={`field ${isWide(field) ? "wide" : ""} ${changed ? "changed" : ""}`}
      {...(Control !== Input && { role: "group", "aria-label": fieldLabel(name) })}
    >
      <label for={id}>{fieldLabel(name)}</label>
      <div class="control">
        <Control
          id={id}
          field={field}
          text={typed ?? realText}
          aria-describedby={`${id}-help`}
          aria-invalid={invalid}
          onChange={(text) => form.onChange(name, text === realText ? undefined : text)}
        />
      </div>
      <small id={`${id}-help`} class={invalid ? "invalid" : ""}>
        {help}
      </small>
      {changed && (
        <button class="link undo" onClick={() => form.onChange(name)}>
          {was && wasName.length <= LONGEST_WAS ? `Back to ${wasName}` : "Undo"}
        </button>
      )}
    </div>
  );
}

function Group({ title, ...form }: Props & { title: string }): JSX.Element {
  const views = (some: Named[]): JSX.Element[] =>
    some.map(([name, field]) => <FieldView key={name} {...form} name={name} field={field} />);
  const common = form.fields.filter(([, field]) => !field["x-rare"]);
  const rare = form.fields.filter(([, field]) => field["x-rare"]);
  const rareTyped = rare.some(([name]) => name in form.typed);
  return (
    <Fold class="group" summary={title} startOpen={common.length > 0 || rareTyped}>
      {common.length === 0 || rare.length === 0 ? (
        views(form.fields)
      ) : (
        <>
          {views(common)}
          <Fold summary={`${rare.length} more`} startOpen={rareTyped}>
            {views(rare)}
          </Fold>
        </>
      )}
    </Fold>
  );
}

/** Groups that hold this tab's own questions come first, and wholly rare ones last. */
function urgency(fields: Named[], action: string): number {
  const common = fields.filter(([, field]) => !field["x-rare"]);
  if (common.length === 0) return 0;
  if (common[0]?.[1]["x-group"]?.toLowerCase() === action) return 3;
  return common.some(([, field]) => !serves(field, "score")) ? 2 : 1;
}

export function Form(props: Props): JSX.Element {
  const groups = new Map<string, Named[]>();
  for (const named of props.fields) {
    const title = named[1]["x-group"] ?? "Rules";
    groups.set(title, [...(groups.get(title) ?? []), named]);
  }
  return (
    <>
      {[...groups]
        .sort(([, a], [, b]) => urgency(b, props.action) - urgency(a, props.action))
        .map(([title, fields]) => (
          <Group key={title} {...props} title={title} fields={fields} />
        ))}
    </>
  );
}
