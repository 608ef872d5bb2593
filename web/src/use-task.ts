import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "./wording";

export type Work<Value> = (signal: AbortSignal) => Promise<Value>;

export interface Task<Value> {
  /** The last good value, which stays while newer work is under way or has failed. */
  value?: Value | undefined;
  error?: string | undefined;
  busy: boolean;
}

interface Outcome<Value> extends Omit<Task<Value>, "busy"> {
  work?: Work<Value>;
  scope?: unknown;
}

/** Lets the answer reach the screen before work that can wait. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * Runs `work` whenever it changes, and cancels the run before. An outcome is kept only within its
 * `scope`, so that one player's numbers never stand under another's name.
 */
export function useTask<Value>(work: Work<Value>, scope?: unknown): Task<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    const settle = (news: Outcome<Value>): void => {
      if (controller.signal.aborted) return;
      setOutcome((old) => ({
        ...(old.scope === scope && { value: old.value }),
        ...news,
        work,
        scope,
      }));
    };
    work(controller.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [work, scope]);
  if (outcome.scope !== scope) return { busy: true };
  return { value: outcome.value, error: outcome.error, busy: outcome.work !== work };
}
