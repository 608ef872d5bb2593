import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  /** Called only while it is open, so that a closed fold costs nothing. */
  children: () => ComponentChildren;
  startOpen?: boolean;
  class?: string;
}

export function Fold({ summary, children, startOpen = false, ...rest }: Props): JSX.Element {
  const [open, setOpen] = useState(startOpen);
  return (
    <details
      class={`fold ${rest.class ?? ""}`}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{summary}</summary>
      {open && children()}
    </details>
  );
}
