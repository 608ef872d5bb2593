import type { JSX } from "preact";
import type { Cell, Style } from "../engine/result";
import { cellText } from "../wording";

export function CellView(props: { cell: Cell | undefined; style: Style | undefined }): JSX.Element {
  const text = cellText(props.cell, props.style);
  return (
    <>
      {/^#[0-9A-F]{6}$/.test(text) && <i class="swatch" style={{ background: text }} />}
      {text}
    </>
  );
}
