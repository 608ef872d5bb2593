import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  /** A function is called only while it is open, so that a closed fold costs nothing. */
  children: JSX.Element | JSX.Element[] | (() => ComponentChildren);
  startOpen?: boolean;
  /** It opens whenever this becomes something else. */
  openFor?: object | undefined;
  class?: string;
}

export function Fold({
  summary,
  children,
  startOpen = false,
  openFor,
  ...rest
}: Props): JSX.Element {
  const [open, setOpen] = useState(startOpen);
  useLayoutEffect(() => {
    if (openFor) setOpen(true);
  }, [openFor]);
  return (
    <details
      class={`fold ${rest.class ?? ""}`}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{summary}</summary>
      {typeof children === "function" ? open && children() : children}
    </details>
  );
}
