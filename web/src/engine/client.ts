/**
 * Runs requests in a worker, one at a time. A request that nobody wants any more is dropped from
 * the queue; if it is already running and is slow, the worker is replaced, so typing never waits
 * for an old search.
 */
import type { Format, Job, Renderings, Reply, Request, Source } from "./protocol";
import type { Result } from "./result";
import LibraryWorker from "./worker?worker&inline";

const PATIENCE_MS = 400;

interface Ticket {
  job: Job;
  signal: AbortSignal | undefined;
  settle: (reply: Reply) => void;
}

const queue: Ticket[] = [];
let running: Ticket | undefined;
let worker = startWorker();

function startWorker(): Worker {
  const started = new LibraryWorker();
  started.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
  started.onerror = ({ message }) => {
    if (running) restart(`the calculation stopped: ${message}`);
  };
  return started;
}

function restart(message: string): void {
  worker.terminate();
  worker = startWorker();
  finish({ ok: false, status: 1, message });
}

function finish(reply: Reply): void {
  running?.settle(reply);
  running = undefined;
  startNext();
}

function startNext(): void {
  const ticket = running ? undefined : queue.shift();
  if (!ticket) return;
  running = ticket;
  if (ticket.signal?.aborted) finish({ ok: false, status: 1, message: "cancelled" });
  else worker.postMessage(ticket.job);
}

/** Rejects with the library's message. */
export async function run(
  request: Request,
  formats: Format[],
  signal?: AbortSignal,
): Promise<Renderings> {
  let ticket: Ticket;
  const abandon = (): void => {
    setTimeout(() => {
      if (running === ticket) restart("cancelled");
    }, PATIENCE_MS);
  };
  signal?.addEventListener("abort", abandon);
  const reply = await new Promise<Reply>((settle) => {
    ticket = { job: { request, formats }, signal, settle };
    queue.push(ticket);
    startNext();
  });
  signal?.removeEventListener("abort", abandon);
  if (!reply.ok) throw new Error(reply.message);
  return reply.renderings;
}

export async function runAs(
  format: Format,
  request: Request,
  signal?: AbortSignal,
): Promise<string> {
  const text = (await run(request, [format], signal))[format];
  if (text === undefined) throw new Error(`this result has no ${format.toUpperCase()}`);
  return text;
}

/** What a file gives as it is, by the rest of the request. It is forgotten with the file. */
const remembered = new WeakMap<Source, Map<string, string>>();

function memoryFor({ inputs = [], companions = [], fields = {} }: Request): Map<string, string> {
  const [input, ...others] = [...inputs, ...companions];
  if (!input || others.length > 0 || Object.keys(fields).length > 0) return new Map();
  const memory = remembered.get(input) ?? new Map<string, string>();
  remembered.set(input, memory);
  return memory;
}

export async function ask<Answer = Result>(
  request: Request,
  signal?: AbortSignal,
): Promise<Answer> {
  const memory = memoryFor(request);
  const key = JSON.stringify([request.action, request.options ?? {}]);
  const json = memory.get(key) ?? (await runAs("json", request, signal));
  memory.set(key, json);
  return JSON.parse(json) as Answer;
}
