// Where the page lies on this guest's screen. Nobody else is told.

/**
 * @import { Rect } from "./wire.js"
 * @typedef {[x: number, y: number]} Point
 */

/** The length of the paper's shorter side in page units, and how far from its middle ink may lie. */
const PAGE_SIDE = 1000;
const FARTHEST = 20 * PAGE_SIDE;

/** How far a guest can zoom, as multiples of the usual scale. */
const ZOOM = { least: 0.4, most: 5 };

/** The room left around what is brought into view, as a share of its size. */
const BREATHING_ROOM = 0.03;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  #paper;
  #moved;
  /** The paper's size in CSS pixels, and the point of the page that is in its middle. @type {Point} */
  #size = [1, 1];
  /** @type {Point} */
  #centre = [0, 0];
  /** CSS pixels to a page unit. */
  scale = 1;
  /** Whether the guest has moved the paper since it was last fitted. */
  isGuests = false;

  /**
   * @param {HTMLElement} paper
   * @param {(scale: number, origin: Point) => void} moved Is told where the page's origin lies on the paper.
   */
  constructor(paper, moved) {
    this.#paper = paper;
    this.#moved = moved;
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  toPage([x, y]) {
    const { left, top, width, height } = this.#paper.getBoundingClientRect();
    const [across, down] = [x - left - width / 2, y - top - height / 2];
    return [this.#centre[0] + across / this.scale, this.#centre[1] + down / this.scale];
  }

  /**
   * @param {Rect} part
   * @returns {boolean} Whether all of it is in view.
   */
  sees(part) {
    return part.every(
      (side, index) => Math.abs(side - this.#centre[index % 2]) * this.scale <= this.#size[index % 2] / 2 + 1,
    );
  }

  /**
   * Takes the paper's size afresh. What the guest chose to look at stays in the middle.
   *
   * @param {Rect | null} board
   */
  resize(board) {
    this.#size = [Math.max(1, this.#paper.clientWidth), Math.max(1, this.#paper.clientHeight)];
    if (this.isGuests) this.#show();
    else this.fit(board);
  }

  /**
   * Shows a part of the page, as near to the usual place and scale as it can.
   *
   * @param {Rect | null} part
   */
  fit(part) {
    [this.#centre, this.scale, this.isGuests] = [[0, 0], this.#usualScale(), false];
    if (part) this.reveal(part);
    this.#show();
  }

  /**
   * Moves, and if it must shrinks, just enough to bring a part of the page into view.
   *
   * @param {Rect} part
   */
  reveal(part) {
    if (this.sees(part)) return;
    const sides = [0, 1].map((axis) => (part[axis + 2] - part[axis]) * (1 + 2 * BREATHING_ROOM));
    this.scale = Math.min(this.scale, this.#size[0] / sides[0], this.#size[1] / sides[1]);
    for (const axis of [0, 1]) {
      const middle = (part[axis] + part[axis + 2]) / 2;
      const spare = (this.#size[axis] / this.scale - sides[axis]) / 2;
      this.#centre[axis] = clamp(this.#centre[axis], middle - spare, middle + spare);
    }
    this.#show();
  }

  /**
   * What was at one point of the screen goes to another, and grows so many times.
   *
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   */
  move(from, to, zoom) {
    const [held, usual] = [this.toPage(from), this.#usualScale()];
    this.scale = clamp(this.scale * zoom, Math.min(ZOOM.least * usual, this.scale), ZOOM.most * usual);
    const there = this.toPage(to);
    for (const axis of [0, 1]) {
      this.#centre[axis] = clamp(this.#centre[axis] + held[axis] - there[axis], -FARTHEST, FARTHEST);
    }
    this.isGuests = true;
    this.#show();
  }

  /** @returns {number} */
  #usualScale() {
    return Math.min(...this.#size) / PAGE_SIDE;
  }

  #show() {
    const [x, y] = [0, 1].map((axis) => this.#size[axis] / 2 - this.#centre[axis] * this.scale);
    this.#moved(this.scale, [x, y]);
  }
}
