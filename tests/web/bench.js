// Measures the built site in Chromium: its download, frames, rest and the computer. Arguments name the measures to take.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { Device, launch } from "./rig/browser.js";
import { LARGER_GAMES, againstTheComputer } from "./rig/games.js";
import { cross, line, ring } from "./rig/hand.js";
import { SITE } from "./rig/host.js";
import { eventually } from "./rig/tab.js";
import { framesDuring } from "./rig/trace.js";
import { wakingsOf, watchWakings } from "./rig/wakings.js";

/**
 * @import { Point } from "./rig/hand.js"
 * @import { Tab } from "./rig/tab.js"
 * @import { Frame } from "./rig/trace.js"
 */

/** An iPad Air's screen: 2360 by 1640 pixels. */
const SCREEN = { viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 };
const GAMES = 3;
const SAMPLES_A_FRAME = 4;
const REST_MS = 5000;
const REPLIES = 20;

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
 * @param {number[]} times In milliseconds.
 */
function report(title, times) {
  const sorted = [...times].sort((one, other) => one - other);
  const below = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2);
  console.log(
    `${title}: median ${below(0.5)} ms, p95 ${below(0.95)} ms, p99 ${below(0.99)} ms, of ${times.length}`,
  );
}

/**
 * @param {Tab} tab
 * @param {Device} device
 */
async function download(tab, device) {
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const files = [...new Set(device.host.served)];
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
  console.log(`Download, gzipped: ${(bytes / 1000).toFixed(0)} KB in ${files.length} files`);
}

/** @param {Tab} tab */
async function playing(tab) {
  const frames = await framesDuring(browser, tab.page, async () => {
    for (let game = 0; game < GAMES; game += 1) {
      if (game > 0) await tab.type("n");
      for (const stroke of STROKES) await drawAtAPensPace(tab, stroke);
      await tab.hasStatus("Player 1 won!");
    }
    await eventually(async () => assert.equal((await wakingsOf(tab.page)).pending, 0));
  });
  const scriptTimes = (/** @type {boolean} */ isDrawing) =>
    frames
      .filter((frame) => frame.isDrawing === isDrawing)
      .map(({ own, timers }) => timers.reduce((sum, time) => sum + time, own));
  report("Script time for a frame while drawing", scriptTimes(true));
  report("For the others, with rulings and animations", scriptTimes(false));
}

/** @param {Tab} tab */
async function resting(tab) {
  const before = await wakingsOf(tab.page);
  await sleep(REST_MS);
  const after = await wakingsOf(tab.page);
  console.log(
    `At rest for ${REST_MS / 1000} s: ${after.frames - before.frames} frames, ${after.timers - before.timers} timers`,
  );
}

/**
 * The time from a person's move until the computer begins to draw its own, as the recording has it.
 *
 * @param {Tab} tab
 */
async function replying(tab) {
  for (const [game, fixture] of Object.entries(LARGER_GAMES)) {
    const times = [];
    for (let reply = 0; reply < REPLIES; reply += 1) {
      const moves = 8 - 2 * (reply % 4);
      await tab.drop("position.ttt", againstTheComputer(fixture, moves));
      await eventually(async () =>
        assert.equal(
          await tab
            .cells()
            .filter({ hasText: /: [XO]$/ })
            .count(),
          moves,
        ),
      );
      await tab.button(/: empty$/).dispatchEvent("click");
      await tab.hasStatus("Player 2's move:");
      await tab.hasStatus("Player 1's move:");
      const records = await tab.records();
      const [move, answer] = records.flatMap(({ ruling }) => (ruling?.verdict.move ? ruling : [])).slice(-2);
      const stroke = records
        .map((record) => record.stroke)
        .find((stroke) => stroke?.id === answer.strokes[0]);
      times.push(stroke.samples[0][2] - move.at);
    }
    report(`A reply in ${game}`, times);
  }
}

/**
 * Draws the same short stroke in the margin while the computer thinks, and once it has moved.
 *
 * @param {Tab} tab
 */
async function drawingBesideThought(tab) {
  /** @type {Frame[][]} */
  const [thinking, idle] = [[], []];
  const draw = () => framesDuring(browser, tab.page, () => drawAtAPensPace(tab, ring([90, 500], 60, 60)));
  for (let reply = 0; reply < REPLIES; reply += 1) {
    await tab.drop("position.ttt", againstTheComputer(LARGER_GAMES.Ultimate, 1));
    await tab.hasStatus("Player 2's move:");
    thinking.push(...(await draw()).filter((frame) => frame.isDrawing && frame.timers.length > 0));
    await tab.hasStatus("Player 1's move:");
    idle.push(...(await draw()).filter((frame) => frame.isDrawing));
  }
  report(
    "A frame of ink while the computer thinks",
    thinking.map((frame) => frame.own),
  );
  report(
    "And while it doesn't",
    idle.map((frame) => frame.own),
  );
  report(
    "A slice of thought, which a frame may wait for",
    thinking.flatMap((frame) => frame.timers),
  );
}

const browser = await launch();
const device = await Device.start(browser, SCREEN);
try {
  console.log(`Chromium ${browser.version()}, without a GPU`);
  const tab = await device.open(watchWakings);
  const asked = process.argv.slice(2);
  for (const measure of [download, playing, resting, replying, drawingBesideThought]) {
    if (asked.length === 0 || asked.includes(measure.name)) await measure(tab, device);
  }
} finally {
  await device.stop();
  await browser.close();
}
