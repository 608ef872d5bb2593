/** The what-if controls, made from a field table. */
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Remark, Settings } from "../engine/protocol";
import {
  asTyped,
  choicesOf,
  type Field,
  nameOfChoice,
  type Named,
  type Scenario,
  serves,
  type Value,
} from "../engine/schema";
import { findGame } from "../games";
import { controlId, GuideContext } from "../result/guide";
import { concerns, inPlayersWords } from "../result/sentence";
import { fromBox, toBox } from "../state/typed";
import { useKept } from "../use-kept";
import { Fold } from "../widgets/fold";
import { Input, isBox } from "./input";
import { Names, Rows } from "./lists";
import { SliderInput } from "./slider-input";

const SHOWN_DIGITS = 9;
const LONGEST_WAS = 24;
const LONGEST_NARROW_CHOICE = 17;

export interface FormProps {
  action: string;
  fields: Named[];
  /** The file's own values. */
  real: Scenario;
  typed: Settings;
  /** Whether typed values are changes to something. */
  whatIf: boolean;
  error: Remark | undefined;
  /** Where the answer has the sliders, for when the file has none. */
  answered?: number[] | undefined;
  onType: (fields: Settings) => void;
  /** `typing` if it was by emptying a box. */
  onReset: (names: string[], typing?: boolean) => void;
}

interface FieldProps {
  name: string;
  field: Field;
  form: FormProps;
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
function realText(value: Value | undefined): string {
  const fraction = typeof value === "number" && !Number.isInteger(value);
  return asTyped(fraction ? Number(value.toPrecision(SHOWN_DIGITS)) : value);
}

function listControl({ items }: Field): typeof Input | undefined {
  if (items?.type === "object") return Rows;
  return (items?.enum ?? items?.examples) && Names;
}

function Control({ name, field, form }: FieldProps): JSX.Element {
  const real = realText(form.real[name]);
  const typed = form.typed[name];
  const List = listControl(field);
  const hasValue = form.whatIf && (real || asTyped(field.default)) !== "";
  const onChange = (text: string): void => {
    // An emptied box means the real value, but an emptied list or menu means none.
    const emptied = text.trim() === "" && !List && isBox(field);
    if (emptied || text === real) form.onReset([name], true);
    else form.onType({ [name]: fromBox(field, text, hasValue) });
  };
  const Kind = List ?? Input;
  return (
    <Kind
      id={controlId(name)}
      field={field}
      text={typed === undefined ? real : toBox(field, typed, hasValue)}
      {...(!List && real && { placeholder: real })}
      aria-describedby={`${controlId(name)}-help`}
      aria-invalid={typed !== undefined && concerns(form.error, name)}
      onChange={onChange}
    />
  );
}

function FieldView(props: FieldProps): JSX.Element {
  const { name, field, form } = props;
  const { game = "", fields } = useContext(GuideContext);
  const sliders = findGame(game)?.sliders;
  const isSliders = name === sliders?.field;
  const was = nameOfChoice(field, realText(form.real[name]) || asTyped(field.default));
  const changed = form.whatIf && name in form.typed;
  const fault = name in form.typed && concerns(form.error, name) ? form.error : undefined;
  return (
    <div
      class={`field ${isWide(field) ? "wide" : ""} ${changed ? "changed" : ""}`}
      {...((isSliders || listControl(field)) && { role: "group", "aria-label": field.title })}
    >
      <label for={controlId(name)}>{field.title}</label>
      <div class="control">
        {isSliders ? <SliderInput sliders={sliders} form={form} /> : <Control {...props} />}
      </div>
      <small id={`${controlId(name)}-help`} class={fault ? "invalid" : ""}>
        {inPlayersWords(fault?.text ?? helpOf(field), { ...fields, ...field.items?.properties })}
      </small>
      {changed && (
        <button
          class="link undo"
          onClick={() => form.onReset(isSliders ? [name, sliders.held] : [name])}
        >
          {was && was.length <= LONGEST_WAS ? `Back to ${was}` : "Reset"}
        </button>
      )}
    </div>
  );
}

/** A field is drawn again only if it has changed. Sliders also follow the answer. */
function KeptField(props: FieldProps): JSX.Element {
  const { name, field, form } = props;
  const keys = [useContext(GuideContext), form.typed[name], form.real[name], form.error];
  return useKept([...keys, field["x-item-names"] && form], () => <FieldView {...props} />);
}

function Group(props: { title: string; fields: Named[]; form: FormProps }): JSX.Element {
  const { title, fields, form } = props;
  const views = (some: Named[]): JSX.Element[] =>
    some.map(([name, field]) => <KeptField key={name} name={name} field={field} form={form} />);
  const common = fields.filter(([, field]) => !field["x-rare"]);
  const rare = fields.filter(([, field]) => field["x-rare"]);
  const rareTyped = rare.some(([name]) => name in form.typed);
  return (
    <Fold name={title} class="group" summary={title} startOpen={common.length > 0 || rareTyped}>
      {common.length === 0 || rare.length === 0 ? (
        views(fields)
      ) : (
        <>
          {views(common)}
          <Fold name={`more ${title}`} summary={`${rare.length} more`} startOpen={rareTyped}>
            {views(rare)}
          </Fold>
        </>
      )}
    </Fold>
  );
}

/** First come this tab's own questions, then the numbers that a score needs, and last the rare. */
function urgency([title, fields]: [string, Named[]], { action, real }: FormProps): number {
  const common = fields.filter(([, field]) => !field["x-rare"]);
  const asked = common.filter(([, field]) => !serves(field, "score"));
  if (common.length === 0) return 0;
  if (asked.length > 0 && title.toLowerCase().includes(action)) return 4;
  // What the file has filled in is a fact more than a question.
  if (asked.filter(([name]) => name in real).length < asked.length / 2) return 3;
  return common.some(([, field]) => field["x-required"] ?? field["x-out-of"]) ? 2 : 1;
}

export function Form(form: FormProps): JSX.Element {
  const held = findGame(useContext(GuideContext).game ?? "")?.sliders?.held;
  const groups = new Map<string, Named[]>();
  for (const named of form.fields.filter(([name]) => name !== held)) {
    const title = named[1]["x-group"] ?? "General";
    groups.set(title, [...(groups.get(title) ?? []), named]);
  }
  return (
    <>
      {[...groups]
        .sort((a, b) => urgency(b, form) - urgency(a, form))
        .map(([title, fields]) => (
          <Group key={title} title={title} fields={fields} form={form} />
        ))}
    </>
  );
}
