import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, keyOf } from "./engine/client";
import type { Remark, Request } from "./engine/protocol";
import { remarkOf } from "./engine/refusal";
import type { Result } from "./engine/result";

export interface Task<Value> {
  /** The last good value, which stays while newer work is under way or has failed. */
  value?: Value | undefined;
  error?: Remark | undefined;
  busy: boolean;
}

interface Outcome<Value> extends Omit<Task<Value>, "busy"> {
  key?: string;
  scope?: string;
}

interface Run {
  key: string;
  scope: string;
  controller: AbortController;
}

/**
 * Runs `work` whenever `key` changes, and cancels the run before; with no key it waits. An outcome
 * is kept only within its `scope`, so that one player's numbers never stand under another's name.
 */
export function useTask<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  key: string | undefined,
  scope = "",
): Task<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  const running = useRef<Run>(undefined);
  useLayoutEffect(() => () => running.current?.controller.abort(), []);
  // It starts here and not in an effect, so that the worker runs while the view is being drawn.
  if (key !== undefined && (running.current?.key !== key || running.current.scope !== scope)) {
    running.current?.controller.abort();
    const controller = new AbortController();
    running.current = { key, scope, controller };
    const settle = (news: Outcome<Value>): void => {
      if (controller.signal.aborted) return;
      setOutcome((old) => ({
        ...(old.scope === scope && { value: old.value }),
        ...news,
        key,
        scope,
      }));
    };
    work(controller.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error: remarkOf(error) }),
    );
  }
  if (outcome.scope !== scope) return { busy: true };
  return { value: outcome.value, error: outcome.error, busy: outcome.key !== key };
}

function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** For what can wait: it is asked once the view is `ready` with its answer, and has drawn it. */
export function useAsked<Answer = Result>(
  request: Request,
  { ready, scope }: { ready: boolean; scope?: string },
): Task<Answer> {
  const key = useRef<string>(undefined);
  if (ready) key.current = keyOf(request);
  const work = async (signal: AbortSignal): Promise<Answer> => {
    if (!document.hidden) await afterPaint();
    return ask<Answer>(request, signal);
  };
  return useTask(work, key.current, scope);
}
