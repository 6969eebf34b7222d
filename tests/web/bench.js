// Measures the built site in Chromium: its download, a frame while drawing, and rest.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { Device, launch } from "./rig/browser.js";
import { cross, line, ring } from "./rig/hand.js";
import { SITE } from "./rig/host.js";
import { eventually } from "./rig/tab.js";
import { wakingsOf, watchWakings } from "./rig/wakings.js";

/**
 * @import { Point } from "./rig/hand.js"
 * @import { Tab } from "./rig/tab.js"
 */

/** An iPad Air's screen: 2360 by 1640 pixels. */
const SCREEN = { viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 };
const GAMES = 3;
const SAMPLES_A_FRAME = 4;
const REST_MS = 5000;

const CELL = 190;
/** @type {(column: number, row: number) => Point} Counted in cells from the middle of the paper. */
const at = (column, row) => [590 + column * CELL, 460 + row * CELL];

/** A board and a won game, each stroke in as many samples as half a second of a 240 Hz pen. */
const STROKES = [
  ...[-0.5, 0.5].flatMap((side) => [
    line(at(side, -1.5), at(side, 1.5), 120),
    line(at(-1.5, side), at(1.5, side), 120),
  ]),
  ...[-1, 0].flatMap((column) => [ring(at(column, -1), 60, 120), ...cross(at(column, 0), 55, 60)]),
  ring(at(1, -1), 60, 120),
];

/**
 * An event of Chromium's trace. Times are in microseconds, and `tdur` is its thread's CPU time.
 *
 * @typedef {{ name: string, ts: number, dur: number, tdur?: number, args: { data?: { type?: string } } }} Traced
 * @typedef {{ wall: number, cpu: number, isDrawing: boolean }} Frame In milliseconds.
 */

/**
 * The script's time for each frame: its own, and that of the pointer events and timers since the one before.
 *
 * @param {Traced[]} trace
 * @returns {Frame[]}
 */
function framesIn(trace) {
  const frames = [];
  let [wall, cpu, isDrawing] = [0, 0, false];
  for (const { name, dur, tdur = 0, args } of trace.sort((one, other) => one.ts - other.ts)) {
    const event = name === "EventDispatch" ? (args.data?.type ?? "") : name;
    if (!/^(pointer(down|move|up)|TimerFire|FireAnimationFrame)$/.test(event)) continue;
    [wall, cpu] = [wall + dur / 1000, cpu + tdur / 1000];
    if (event === "pointerdown" || event === "pointerup") isDrawing = event === "pointerdown";
    if (event !== "FireAnimationFrame") continue;
    frames.push({ wall, cpu, isDrawing });
    [wall, cpu] = [0, 0];
  }
  return frames;
}

/**
 * @param {Tab} tab
 * @param {Point[]} stroke
 */
async function drawAtAPensPace(tab, [first, ...rest]) {
  await tab.pen.land(first);
  for (let done = 0; done < rest.length; done += SAMPLES_A_FRAME) {
    await Promise.all(rest.slice(done, done + SAMPLES_A_FRAME).map((point) => tab.pen.move(point)));
  }
  await tab.pen.lift(rest[rest.length - 1]);
  await sleep(250);
}

/**
 * @param {string} title
 * @param {Frame[]} frames
 */
function report(title, frames) {
  console.log(`${title}, over ${frames.length} frames`);
  for (const clock of /** @type {const} */ (["wall", "cpu"])) {
    const sorted = frames.map((frame) => frame[clock]).sort((one, other) => one - other);
    const below = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2);
    console.log(`  ${clock}: median ${below(0.5)} ms, p95 ${below(0.95)} ms, p99 ${below(0.99)} ms`);
  }
}

const browser = await launch();
const device = await Device.start(browser, SCREEN);
try {
  const tab = await device.open(watchWakings);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const files = [...new Set(device.host.served)];
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
  console.log(`Chromium ${browser.version()}, without a GPU`);
  console.log(`Download, gzipped: ${(bytes / 1000).toFixed(0)} KB in ${files.length} files`);

  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  for (let game = 0; game < GAMES; game += 1) {
    if (game > 0) await tab.type("n");
    for (const stroke of STROKES) await drawAtAPensPace(tab, stroke);
    await tab.hasStatus("Player 1 won!");
  }
  await eventually(async () => assert.equal((await wakingsOf(tab.page)).pending, 0));
  const frames = framesIn(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
  report(
    "Script time for a frame while drawing",
    frames.filter((frame) => frame.isDrawing),
  );
  report(
    "Script time for the others, with rulings and animations",
    frames.filter((frame) => !frame.isDrawing),
  );

  const before = await wakingsOf(tab.page);
  await sleep(REST_MS);
  const after = await wakingsOf(tab.page);
  console.log(
    `At rest for ${REST_MS / 1000} s: ${after.frames - before.frames} frames, ${after.timers - before.timers} timers`,
  );
} finally {
  await device.stop();
  await browser.close();
}
