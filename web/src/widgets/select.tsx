import type { JSX } from "preact";

interface Props {
  value: string;
  /** Ids and names. */
  choices: [string, string][];
  onChange: (value: string) => void;
  id?: string | undefined;
  "aria-label"?: string | undefined;
  "aria-describedby"?: string | undefined;
}

export function Select({ value, choices, onChange, ...rest }: Props): JSX.Element {
  // A link may spell a choice in a way that only the library knows.
  const listed = choices.some(([id]) => id === value) ? choices : [[value, value], ...choices];
  return (
    <select {...rest} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {listed.map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
