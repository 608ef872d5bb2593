import type { ComponentChildren, JSX } from "preact";

export function Problem({ text }: { text: ComponentChildren }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
