const FLASH_MS = 2000;
const LONGEST_WAIT_MS = 3000;

/** Unfolds whatever hides an element, and takes the eye and the keyboard to it. */
export function reveal(element: HTMLElement | null): void {
  for (let at = element?.closest("details"); at; at = at.parentElement?.closest("details")) {
    at.open = true;
  }
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? "start" : "center" });
  element?.animate([{ backgroundColor: "var(--changed)", offset: 0 }], FLASH_MS);
}

/** For what depends on a view that is still waiting for its answer. It gives up after a while. */
export function eachFrameUntil(done: () => boolean): void {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  const attempt = (now: number): void => {
    if (!done() && now < deadline) requestAnimationFrame(attempt);
  };
  requestAnimationFrame(attempt);
}

export function revealById(id: string): void {
  eachFrameUntil(() => {
    const element = document.getElementById(id);
    reveal(element);
    return element !== null;
  });
}
