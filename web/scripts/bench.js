// Measures the page's size and, for each save, the time from its drop to the answer on the screen
// and from a keystroke to the new score. It exits with 1 if a goal is missed.
// Usage: node web/scripts/bench.js SAVE...
/* global addEventListener, DataTransfer, document, DragEvent, MutationObserver, performance, requestAnimationFrame, setTimeout, window */
import console from "node:console";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CHROMIUM, PAGE } from "./browser.js";

const RUNS = Number(process.env.RUNS ?? 5);
const KEYSTROKES = 5;
/** The time a player takes, at the very least, to reach for a file, and between two keys. */
const PAUSE_MS = 1000;
const KEY_PAUSE_MS = 250;
const GOALS = { bytes: 1_500_000, drop: 150, keystroke: 30 };
/** A box whose number the score depends on, in whichever game is open. */
const BOX = "#field-population, #field-happy, #field-design";

/** Runs in the page. Its clock stops after the first frame in which the answer has changed. */
function addClock() {
  const answer = () => document.querySelector(".outcome .section")?.textContent;
  window.untilAnswer = (start) =>
    new Promise((resolve, reject) => {
      const before = answer();
      new MutationObserver((_, observer) => {
        const problem = document.querySelector(".problem, .prompt");
        if (problem) reject(new Error(problem.textContent));
        if (answer() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }).observe(document.body, { childList: true, characterData: true, subtree: true });
    });
  addEventListener(
    "keydown",
    ({ timeStamp }) => (window.keyTime = window.untilAnswer(timeStamp)),
    true,
  );
}

function timeDrop(picker) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(picker.files[0]);
  const time = window.untilAnswer(performance.now());
  document
    .querySelector("main")
    .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  return time;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** A save with several players is opened on the first, and a career on its last release. */
async function timeKeystrokes(page) {
  await page.waitForTimeout(PAUSE_MS);
  const entries = page.locator(".outcome .block.buttons button, .outcome td button");
  if ((await entries.count()) > 0) await entries.last().click();
  await page.waitForTimeout(KEY_PAUSE_MS);
  await page.locator(BOX).first().focus();
  const times = [];
  while (times.length < KEYSTROKES) {
    await page.waitForTimeout(KEY_PAUSE_MS);
    await page.keyboard.press("ArrowUp");
    times.push(await page.evaluate(() => window.keyTime));
  }
  return median(times);
}

/** Each run is the first drop on a newly opened page. */
async function measure(browser, path) {
  const page = await browser.newPage();
  await page.goto(PAGE.href);
  await page.evaluate(addClock);
  const picker = await page.evaluateHandle(() =>
    Object.assign(document.createElement("input"), { type: "file" }),
  );
  await picker.setInputFiles(path);
  await page.waitForTimeout(PAUSE_MS);
  const times = { drop: await picker.evaluate(timeDrop), keystroke: await timeKeystrokes(page) };
  await page.close();
  return times;
}

function judge(what, measured, unit) {
  const missed = measured > GOALS[what];
  console.log(
    `${what}: ${measured.toFixed(0)} ${unit} (goal ${GOALS[what]})${missed ? " MISSED" : ""}`,
  );
  if (missed) process.exitCode = 1;
}

const browser = await chromium.launch({ executablePath: CHROMIUM });
const slowest = { drop: 0, keystroke: 0 };
console.log("    drop      key");
for (const path of process.argv.slice(2)) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(browser, path));
  const cells = Object.keys(slowest).map((what) => {
    const time = median(runs.map((run) => run[what]));
    slowest[what] = Math.max(slowest[what], time);
    return `${time.toFixed(0).padStart(5)} ms`;
  });
  console.log(`${cells.join(" ")}  ${basename(path)}`);
}
await browser.close();

judge("bytes", gzipSync(readFileSync(PAGE), { level: 9 }).length, "with gzip -9");
for (const [what, time] of Object.entries(slowest)) judge(what, time, "ms at the slowest");
