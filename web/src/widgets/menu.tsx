import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A button that drops a list of buttons, and closes on a choice, Escape, or leaving it. */
export function Menu(props: { label: string; children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => {
    menu.current?.removeAttribute("open");
    menu.current?.querySelector("summary")?.focus();
  };
  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) menu.current?.removeAttribute("open");
    };
    const events = ["pointerdown", "focusin"];
    events.forEach((name) => addEventListener(name, closeIfOutside));
    return () => events.forEach((name) => removeEventListener(name, closeIfOutside));
  }, []);
  return (
    <details
      class="menu"
      ref={menu}
      onKeyDown={({ key }) => {
        if (key === "Escape") close();
      }}
    >
      <summary class="button">{props.label}</summary>
      <div onClick={close}>{props.children}</div>
    </details>
  );
}
