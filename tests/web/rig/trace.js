// What Chromium's trace says of the page's scripts.

/**
 * @import { Browser, Page } from "playwright-core"
 *
 * @typedef {{ name: string, ts: number, tdur?: number, args: { data?: { type?: string } } }} Traced
 * An event of the trace. Times are in microseconds, and `tdur` is its thread's CPU time.
 *
 * @typedef {object} Frame Times are the thread's CPU time, in milliseconds.
 * @property {number} own Its own time, with that of the pointer events since the frame before.
 * @property {number[]} timers The time of each timer since then.
 * @property {boolean} isDrawing Whether a pointer was down.
 */

/**
 * @param {Browser} browser
 * @param {Page} page
 * @param {() => Promise<void>} act
 * @returns {Promise<Frame[]>}
 */
export async function framesDuring(browser, page, act) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  /** @type {Traced[]} */
  const trace = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  /** @type {Frame[]} */
  const frames = [{ own: 0, timers: [], isDrawing: false }];
  for (const { name, tdur = 0, args } of trace.sort((one, other) => one.ts - other.ts)) {
    const [event, frame] = [
      name === "EventDispatch" ? (args.data?.type ?? "") : name,
      frames[frames.length - 1],
    ];
    if (event === "TimerFire") frame.timers.push(tdur / 1000);
    if (/^(pointer(down|move|up)|FireAnimationFrame)$/.test(event)) frame.own += tdur / 1000;
    if (event === "pointerdown" || event === "pointerup") frame.isDrawing = event === "pointerdown";
    if (event === "FireAnimationFrame") frames.push({ ...frame, own: 0, timers: [] });
  }
  return frames.slice(0, -1);
}
