/** The library's thread. It answers each job with one reply. */
import create from "@wasm/hiscore.mjs";
import { runJob } from "./library";
import type { Job } from "./protocol";

const ready = Promise.resolve(create());

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  ready.then((module) => postMessage(runJob(module, data))).catch(reportError);
});
