// A pen, a finger or a mouse, played through the browser's own input path, and the synthetic strokes it draws.

import { setTimeout as sleep } from "node:timers/promises";

/**
 * @import { CDPSession } from "playwright-core"
 * @typedef {[number, number]} Point In CSS pixels.
 */

/** Longer than the gap that the game takes for a skip of the tip. */
const BETWEEN_STROKES_MS = 120;

/** A cell's side, and the middle of the board. */
const CELL = 130;
const [MIDDLE_X, MIDDLE_Y] = [480, 390];

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} [steps]
 * @returns {Point[]}
 */
export function line([x0, y0], [x1, y1], steps = 8) {
  return Array.from({ length: steps + 1 }, (_, step) => [
    x0 + ((x1 - x0) * step) / steps,
    y0 + ((y1 - y0) * step) / steps,
  ]);
}

/**
 * @param {Point} middle
 * @param {number} cell
 * @returns {Point[][]}
 */
export function board([x, y], cell) {
  return [-0.5 * cell, 0.5 * cell].flatMap((off) => [
    line([x + off, y - 1.5 * cell], [x + off, y + 1.5 * cell]),
    line([x - 1.5 * cell, y + off], [x + 1.5 * cell, y + off]),
  ]);
}

export const BOARD = board([MIDDLE_X, MIDDLE_Y], CELL);

/**
 * @param {number} cell
 * @returns {Point} Its middle on `BOARD`.
 */
export function middleOf(cell) {
  return [MIDDLE_X + ((cell % 3) - 1) * CELL, MIDDLE_Y + (Math.floor(cell / 3) - 1) * CELL];
}

/**
 * @param {Point} middle
 * @param {number} [radius]
 * @param {number} [steps]
 * @returns {Point[]}
 */
export function ring([x, y], radius = 38, steps = 20) {
  const angles = Array.from({ length: steps + 1 }, (_, step) => (2.05 * Math.PI * step) / steps);
  return angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
}

/**
 * @param {Point} middle
 * @param {number} [reach]
 * @param {number} [steps]
 * @returns {Point[][]}
 */
export function cross([x, y], reach = 34, steps = 8) {
  return [-reach, reach].map((side) => line([x + side, y - reach], [x - side, y + reach], steps));
}

/** A whole game on `BOARD`, which ends as `WON`. */
export const GAME = [
  ...BOARD,
  ring(middleOf(0)),
  ...cross(middleOf(3)),
  ring(middleOf(1)),
  ...cross(middleOf(4)),
  ring(middleOf(2)),
];
export const WON = "OOOXX....";

export class Hand {
  #devtools;
  #device;

  /**
   * @param {CDPSession} devtools
   * @param {"pen" | "touch" | "mouse"} device
   */
  constructor(devtools, device) {
    this.#devtools = devtools;
    this.#device = device;
  }

  /** @param {...Point[]} strokes */
  async draw(...strokes) {
    for (const points of strokes) {
      // Sent without waiting, several samples fall within one frame, as a real pen's do.
      await Promise.all([this.trace(points), this.lift(points[points.length - 1])]);
      await sleep(BETWEEN_STROKES_MS);
    }
  }

  /**
   * Lands and moves, and stays down. A pen's pressure grows along the way.
   *
   * @param {Point[]} points
   */
  async trace([first, ...rest]) {
    const moves = () => rest.map((point, index) => this.move(point, 0.3 + (0.5 * index) / rest.length));
    await Promise.all([this.land(first), ...moves()]);
  }

  /** @param {Point} point */
  land(point) {
    return this.#device === "touch"
      ? this.#touch("touchStart", [point])
      : this.send("mousePressed", point, "left", 1, 0.3);
  }

  /**
   * @param {Point} point
   * @param {number} [force]
   */
  move(point, force = 0.5) {
    return this.#device === "touch"
      ? this.#touch("touchMove", [point])
      : this.send("mouseMoved", point, "left", 1, force);
  }

  /** @param {Point} point */
  lift(point) {
    return this.#device === "touch"
      ? this.#touch("touchEnd", [])
      : this.send("mouseReleased", point, "left", 0, 0);
  }

  /** @param {Point} point */
  hover(point) {
    return this.send("mouseMoved", point, "none", 0, 0);
  }

  /**
   * One event of a pen or a mouse.
   *
   * @param {"mousePressed" | "mouseMoved" | "mouseReleased"} type
   * @param {Point} point
   * @param {"none" | "left" | "right"} button The one that changed or drags.
   * @param {number} buttons Those that are held, as in a `PointerEvent`.
   * @param {number} force
   */
  async send(type, [x, y], button, buttons, force) {
    const pointerType = this.#device === "pen" ? "pen" : "mouse";
    await this.#devtools.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button,
      buttons,
      force,
      pointerType,
      clickCount: 1,
    });
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Point[]} points
   */
  async #touch(type, points) {
    await this.#devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  }
}
