const FLASH_MS = 2000;

/** Unfolds whatever hides an element, and takes the eye and the keyboard to it. */
export function reveal(element: HTMLElement | null): void {
  for (let at = element?.closest("details"); at; at = at.parentElement?.closest("details")) {
    at.open = true;
  }
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? "start" : "center" });
  element?.animate([{ backgroundColor: "var(--changed)", offset: 0 }], FLASH_MS);
}
