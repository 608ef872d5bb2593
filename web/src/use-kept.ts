import { useRef } from "preact/hooks";

/**
 * Makes a value anew only when one of `keys` changes, whatever else `make` reads. Preact skips an
 * element that it has seen before, which keeps a keystroke from drawing the whole page.
 */
export function useKept<Value>(keys: unknown[], make: () => Value): Value {
  const kept = useRef<{ keys: unknown[]; value: Value }>(undefined);
  const last = kept.current;
  if (last?.keys.every((key, index) => key === keys[index])) return last.value;
  kept.current = { keys, value: make() };
  return kept.current.value;
}
