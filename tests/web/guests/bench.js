// Measures a guest's page in Chromium, against the release build over loopback.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { launch } from "../rig/browser.js";
import { board, cross, line, ring } from "../rig/hand.js";
import { Party } from "./party.js";

/**
 * @import { Point } from "../rig/hand.js"
 * @import { Phone } from "./phone.js"
 * @typedef {{ moved: number[], shown: number[], late: number }} Seen
 */

const RELEASE = { profile: "release" };
const [STROKES, STEPS, JOINS, CUTS] = [10, 40, 7, 200];

/** @type {(values: number[], share: number) => string} */
const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor(share * values.length)].toFixed(0);

/** @returns {string} A recording of 20 won games and 2,000 notes, with no rulings. All its strokes are synthetic. */
function crowdedSheet() {
  const games = Array.from({ length: 20 }, (_, game) => {
    /** @type {(column: number, row: number) => Point} */
    const at = (column, row) => [
      -800 + (game % 5) * 200 + column * 50,
      -375 + Math.floor(game / 5) * 240 + row * 50,
    ];
    return [
      ...board(at(0, 0), 50),
      ...[-1, 0].flatMap((column) => [ring(at(column, -1), 15, 30), ...cross(at(column, 0), 14, 12)]),
      ring(at(1, -1), 15, 30),
    ];
  });
  const notes = Array.from({ length: 2000 }, (_, note) =>
    Array.from({ length: 60 }, (_, step) => [
      170 + (note % 10) * 70 + step,
      -470 + ((Math.floor(note / 10) * 53) % 940) + 13 * Math.sin(step / 3),
    ]),
  );
  const strokes = [...games.flat(), ...notes].map((points, id) => {
    const samples = points.map(([x, y], step) => [x, y, 1000 * id + 8 * step]);
    return { stroke: { id, tool: "pen", samples } };
  });
  const begin = { opponent: "human", "computer-starts": false, score: {}, "faint-board": false };
  const records = [{ format: "ink-tac-toe", version: 3 }, { begin }, ...strokes];
  return records.map((record) => JSON.stringify(record) + "\n").join("");
}

/**
 * Has a page note, by the wall's clock, each pen event and the end of the first frame with each stretch of wet ink.
 * It counts as late each event whose own ink is not there when the next frame begins.
 *
 * @param {Phone} phone
 */
async function watch(phone) {
  await phone.page.evaluate(() => {
    /** @type {Seen} */
    const seen = { moved: [], shown: [], late: 0 };
    Object.assign(window, { seen });
    const onMove = (/** @type {PointerEvent} */ event) => {
      seen.moved.push(performance.timeOrigin + event.timeStamp);
      const last = document.querySelector("#own g:last-child line:last-child");
      const isNew = () => document.querySelector("#own g:last-child line:last-child") !== last;
      requestAnimationFrame(() => (seen.late += Number(!isNew())));
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      addEventListener(type, onMove, true);
    // The lift adds a stretch of no length.
    const isOfAMove = (/** @type {Node} */ it) =>
      it instanceof SVGLineElement &&
      (!it.previousSibling || it.getAttribute("x1") !== it.getAttribute("x2"));
    new MutationObserver((changes) => {
      const lines = changes.flatMap((it) => [...it.addedNodes]).filter(isOfAMove);
      // A task that is posted as a frame begins runs once that frame is painted.
      const note = () => lines.forEach(() => seen.shown.push(performance.timeOrigin + performance.now()));
      requestAnimationFrame(() => setTimeout(note));
    }).observe(/** @type {Node} */ (document.querySelector("#others")), { childList: true, subtree: true });
  });
}

/** @type {(phone: Phone) => Promise<Seen>} */
const seenBy = (phone) => phone.page.evaluate(() => Reflect.get(window, "seen"));

/** @param {Phone} phone */
async function write(phone) {
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const points = line([20, 125 + 6 * stroke], [100, 128 + 6 * stroke], STEPS);
    await phone.pen.trace(points);
    await sleep(100);
    await phone.pen.lift(points[STEPS]);
    await sleep(150);
  }
}

/** @type {(party: Party) => Promise<string>} */
async function penToScreen(party) {
  const phones = [await party.join("Play"), await party.join("Watch")];
  await Promise.all(phones.map(watch));
  await write(phones[0]);
  const [{ moved }, { shown }] = await Promise.all(phones.map(seenBy));
  assert.equal(shown.length, moved.length);
  const delays = moved.map((moment, sample) => shown[sample] - moment);
  return `${quantile(delays, 0.5)} ms at the median, ${quantile(delays, 0.95)} ms at p95, of ${moved.length}`;
}

/** @type {(party: Party) => Promise<string>} */
async function ownInk(party) {
  const slow = await party.badLine();
  const phone = await party.join("Play", slow);
  slow.delayMs = 200;
  await watch(phone);
  await write(phone);
  const { moved, late } = await seenBy(phone);
  return `${moved.length - late} of ${moved.length} samples are in the next frame`;
}

/** @type {(party: Party) => Promise<string>} */
async function joining(party) {
  const [times, files] = [/** @type {number[]} */ ([]), new Map()];
  let bytes = 0;
  for (let join = 0; join < JOINS; join++) {
    const phone = await party.phone();
    phone.page.on("response", async (response) => files.set(response.url(), await response.body()));
    if (!join)
      phone.page.on("websocket", (it) => it.on("framereceived", ({ payload }) => (bytes += payload.length)));
    await phone.page.addInitScript(() => {
      const isWhole = () => document.querySelectorAll("#under path, #ink path").length >= 20 * 12 + 2000;
      const look = () => (isWhole() ? setTimeout(note) : requestAnimationFrame(look));
      const note = () => Object.assign(window, { joined: performance.now() });
      requestAnimationFrame(look);
    });
    await phone.open(party.desk.link);
    const joined = await phone.page.waitForFunction(() => Reflect.get(window, "joined"), null, {
      polling: 500,
    });
    times.push(await joined.jsonValue());
    await phone.page.close();
  }
  const kilobytes = [...files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  const sheet = `${(bytes / 1e6).toFixed(1)} MB`;
  return `${kilobytes.toFixed(0)} KB; ${quantile(times, 0.5)} ms at the median and ${quantile(times, 0.99)} ms at most, for ${sheet}`;
}

const browser = await launch();
console.log("One guest's pen to another's screen:", await Party.with(browser, RELEASE, penToScreen));
console.log("Own ink, with 200 ms of delay each way:", await Party.with(browser, RELEASE, ownInk));
console.log(
  "The page, gzipped; joining:",
  await Party.with(browser, { ...RELEASE, sheet: crowdedSheet() }, joining),
);
const strokes = await Party.with(browser, RELEASE, (party) => party.surviveCuts(CUTS));
console.log(`${CUTS} cuts: all ${strokes} strokes arrived whole and once, and every screen is the same`);
await browser.close();
