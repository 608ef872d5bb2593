/** The control for one value. It holds text as typed: the library parses and checks it. */
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { asTyped, choicesOf, type Field } from "../engine/schema";
import { Select } from "../widgets/select";

export interface InputProps {
  field: Field;
  text: string;
  onChange: (text: string) => void;
  id?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

const TRUTHS: [string, string][] = [
  ["no", "No"],
  ["yes", "Yes"],
];
const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** The up and down arrows move the last digit, and Shift the one before it. */
function stepped(event: KeyboardEvent, field: Field, text: string): string | undefined {
  const step = STEPS[event.key];
  const now = text || asTyped(field.default);
  if (step === undefined || field.minimum === undefined || Number.isNaN(+now)) return undefined;
  const decimals = Math.min(now.split(".")[1]?.length ?? 0, 4);
  const next = +now + (step * (event.shiftKey ? 10 : 1)) / 10 ** decimals;
  return Math.max(field.minimum, Math.min(next, field.maximum ?? next)).toFixed(decimals);
}

export function Input({ field, text, onChange, ...rest }: InputProps): JSX.Element {
  const listId = useId();
  const fallback = asTyped(field.default);
  if (field.enum ?? field.type === "boolean") {
    const choices = field.enum ? choicesOf(field) : TRUTHS;
    const unset: [string, string][] = fallback ? [] : [["", "–"]];
    return (
      <Select
        {...rest}
        value={text || fallback}
        choices={[...unset, ...choices]}
        onChange={onChange}
      />
    );
  }
  return (
    <>
      <input
        {...rest}
        {...(field.format === "date" ? { type: "date" } : { type: "text" })}
        inputMode={(field.minimum ?? -1) >= 0 ? "decimal" : "text"}
        autocomplete="off"
        spellcheck={false}
        list={field.examples && listId}
        placeholder={field["x-required"] ? "needed" : fallback}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          const next = stepped(event, field, text);
          if (next === undefined) return;
          event.preventDefault();
          onChange(next);
        }}
      />
      {field.examples && (
        <datalist id={listId}>
          {choicesOf(field).map(([id, name]) => (
            <option key={id} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}
