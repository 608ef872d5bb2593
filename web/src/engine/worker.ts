/** The library's thread. It answers each job with one reply, and reads each input only once. */
import create from "@wasm/hiscore.mjs";
import { loadFile, runJob } from "./library";
import type { Input, Module } from "./module";
import type { Job, Reply, Request, Source } from "./protocol";
import { checkTotalSize, readBytes } from "./read";
import { Recent } from "./recent";
import { Refusal } from "./refusal";

const FILES_KEPT = 4;
const BAD_INPUT = 1;
const READING_OPTIONS = ["member", "slot", "encoding"];
/** These take files that are not one game each, and read them in their own way. */
const READ_THEIR_OWN = ["measure", "rank", "timeline"];

const module: Module = create();
const loaded = new Recent<number>(FILES_KEPT, (file) => module._hiscore_file_free(file));

async function bytesOf(source: Source): Promise<Input> {
  return { name: source.name, bytes: await readBytes(source) };
}

/** A file that does not load goes in as bytes, so that the request itself says what is wrong. */
async function inputOf(source: Source, { options = {} }: Request): Promise<Input> {
  const reading = Object.entries(options).filter(([key]) => READING_OPTIONS.includes(key));
  const file = await loaded.get(JSON.stringify([source.id, reading]), async () => {
    const inputs = [await bytesOf(source)];
    return loadFile(module, { action: "score", inputs, options: Object.fromEntries(reading) });
  });
  return file === 0 ? bytesOf(source) : { loaded: file };
}

async function serve({ request, format }: Job): Promise<Reply> {
  const { inputs = [], companions = [] } = request;
  checkTotalSize([...inputs, ...companions]);
  const [only] = inputs.length === 1 && !READ_THEIR_OWN.includes(request.action) ? inputs : [];
  const read = {
    inputs: only ? [await inputOf(only, request)] : await Promise.all(inputs.map(bytesOf)),
    companions: await Promise.all(companions.map(bytesOf)),
  };
  return runJob(module, { request: { ...request, ...read }, format });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  serve(data).then(postMessage, (error: unknown) => {
    if (error instanceof Refusal)
      postMessage({ ok: false, status: BAD_INPUT, remark: error.remark });
    else reportError(error);
  });
});
