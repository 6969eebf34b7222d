// Watches what the page does by itself.

/**
 * @import { Page } from "playwright-core"
 * @typedef {{ frames: number, timers: number, pending: number }} Wakings
 */

/**
 * Runs in the page before its own scripts. It counts the frames and timers that have fired, and those that
 * are still to come.
 */
export function watchWakings() {
  /** @type {Wakings} */
  const wakings = { frames: 0, timers: 0, pending: 0 };
  const timers = new Set();
  const { requestAnimationFrame, setTimeout, clearTimeout } = window;
  Object.assign(window, {
    wakings,
    /** @param {FrameRequestCallback} draw */
    requestAnimationFrame(draw) {
      wakings.pending += 1;
      return requestAnimationFrame((time) => {
        wakings.pending -= 1;
        wakings.frames += 1;
        draw(time);
      });
    },
    /**
     * @param {() => void} wake
     * @param {number} delay
     */
    setTimeout(wake, delay) {
      const id = setTimeout(() => {
        window.clearTimeout(id);
        wakings.timers += 1;
        wake();
      }, delay);
      timers.add(id);
      wakings.pending += 1;
      return id;
    },
    /** @param {number} id */
    clearTimeout(id) {
      if (timers.delete(id)) wakings.pending -= 1;
      clearTimeout(id);
    },
    /** An interval never ends, so it stays pending. */
    setInterval: () => (wakings.pending += 1),
  });
}

/**
 * @param {Page} page
 * @returns {Promise<Wakings>}
 */
export function wakingsOf(page) {
  return page.evaluate(() => Reflect.get(window, "wakings"));
}
