// Measures the page's size, and the time from dropping each file to its result on the screen.
// Usage: node web/scripts/bench.js SAVE...
/* global DataTransfer, document, DragEvent, MutationObserver, performance, requestAnimationFrame, setTimeout */
import console from "node:console";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CHROMIUM, PAGE } from "./browser.js";

const RUNS = 5;
/** The time a player takes, at the very least, to reach for a file. */
const PAUSE_MS = 1000;
const GOAL_BYTES = 1_500_000;
const GOAL_MS = 200;

/** Runs in the page. It stops the clock after the first frame that has the answer. */
function timeDrop(picker) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(picker.files[0]);
  return new Promise((resolve, reject) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      const problem = document.querySelector(".problem, .prompt");
      if (problem) reject(new Error(problem.textContent));
      if (!document.querySelector(".headline")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { childList: true, subtree: true });
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true });
    document.querySelector("main").dispatchEvent(drop);
  });
}

/** Each run is the first drop on a newly opened page. */
async function measure(browser, path) {
  const page = await browser.newPage();
  await page.goto(PAGE.href);
  const picker = await page.evaluateHandle(() =>
    Object.assign(document.createElement("input"), { type: "file" }),
  );
  await picker.setInputFiles(path);
  await page.waitForTimeout(PAUSE_MS);
  const time = await picker.evaluate(timeDrop);
  await page.close();
  return time;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

const html = readFileSync(PAGE);
const compressed = gzipSync(html, { level: 9 }).length;
console.log(`${html.length} bytes, ${compressed} with gzip -9 (goal ${GOAL_BYTES})`);

const browser = await chromium.launch({ executablePath: CHROMIUM });
const medians = [];
for (const path of process.argv.slice(2)) {
  const times = [];
  while (times.length < RUNS) times.push(await measure(browser, path));
  medians.push(median(times));
  console.log(`${median(times).toFixed(0).padStart(5)} ms  ${basename(path)}`);
}
await browser.close();

const slowest = Math.max(0, ...medians);
if (medians.length > 0) {
  console.log(
    `median ${median(medians).toFixed(0)} ms, slowest ${slowest.toFixed(0)} (goal ${GOAL_MS})`,
  );
}
if (compressed > GOAL_BYTES || slowest > GOAL_MS) process.exitCode = 1;
