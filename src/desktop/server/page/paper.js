// The shapes on the paper: those that the host sends, and this guest's own ink until the host has it.

/**
 * @import { Point } from "./camera.js"
 * @import { Knot, Rect, Update } from "./wire.js"
 */

/** The host's outlines are in tenths of a page unit. */
const OUTLINE_UNIT = 0.1;

/** Half the width of ink at medium pressure, and the distance over which it follows a change, in page units. */
const RADIUS = 3.1;
const PRESSURE_LAG = 22;

/** As the host does, a stroke's firmest pressure so far is drawn as at least medium, unless it is below the lightest. */
const PRESSURE = { lightest: 0.08, medium: 0.42 };

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElementTagNameMap[Name]}
 */
export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** @type {(id: string) => SVGGElement} */
const layer = (id) => /** @type {SVGGElement} */ (document.querySelector(`#${id}`));

/** A stroke that is being drawn. */
class Trail {
  /** @type {Knot | undefined} */
  last;
  /** The act that finished it, for one of this guest's. */
  endedBy = Infinity;
  firmest = PRESSURE.lightest;

  /**
   * @param {SVGGElement} parent
   * @param {string} colour
   */
  constructor(parent, colour) {
    this.element = parent.appendChild(shape("g", {}));
    this.element.style.stroke = colour;
  }

  /** @param {Knot} knot */
  reach(knot) {
    const [[x1, y1], [x2, y2, radius]] = [this.last ?? knot, knot];
    this.element.append(shape("line", { x1, y1, x2, y2, "stroke-width": 2 * radius }));
    this.last = knot;
  }
}

export class Paper {
  /** @type {Map<number, SVGPathElement>} */
  #ink = new Map();
  /** @type {Map<number, Trail>} */
  #others = new Map();
  /** Oldest first. @type {Trail[]} */
  #own = [];

  /**
   * @param {number} scale
   * @param {Point} origin
   */
  place(scale, [x, y]) {
    for (const page of document.querySelectorAll(".page")) {
      page.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    }
  }

  /** Forgets all that the host has sent. */
  clear() {
    for (const id of ["cues", "under", "ink", "others"]) layer(id).replaceChildren();
    this.#ink.clear();
    this.#others.clear();
  }

  /** @param {Update} update */
  follow({ cues, put = [], drop = [], wet = [], dried = [], settled }) {
    if (cues) layer("cues").replaceChildren(...cues.map(([fill, d]) => shape("path", { fill, d })));
    for (const id of drop) {
      this.#ink.get(id)?.remove();
      this.#ink.delete(id);
    }
    for (const [id, isUnder, fill, d] of put) {
      this.#ink.set(id, layer(isUnder ? "under" : "ink").appendChild(shape("path", { fill, d })));
    }
    for (const name of dried) {
      this.#others.get(name)?.element.remove();
      this.#others.delete(name);
    }
    for (const [name, colour, knots] of wet) {
      const trail = this.#others.get(name) ?? new Trail(layer("others"), colour);
      this.#others.set(name, trail);
      knots.forEach((knot) => trail.reach(knot));
    }
    while (this.#own.length && this.#own[0].endedBy <= settled) this.#own.shift()?.element.remove();
  }

  /** @returns {Rect | null} Around all the ink. */
  bounds() {
    const { x, y, width, height } = layer("ink").getBBox();
    const sides = [x, y, x + width, y + height].map((side) => side * OUTLINE_UNIT);
    return this.#ink.size ? /** @type {Rect} */ (sides) : null;
  }

  /** @param {string} colour That of a stroke of this guest's, which begins now. */
  begin(colour) {
    this.#own.push(new Trail(layer("own"), colour));
  }

  /**
   * @param {Point} point
   * @param {number | null} pressure
   */
  extend([x, y], pressure) {
    const trail = this.#own[this.#own.length - 1];
    const [lastX, lastY, before] = trail.last ?? [Infinity, Infinity, RADIUS];
    trail.firmest = Math.min(Math.max(trail.firmest, pressure ?? 0), PRESSURE.medium);
    const wanted = pressure
      ? RADIUS * (0.45 + 1.1 * ((PRESSURE.medium / trail.firmest) * pressure) ** 0.8)
      : before;
    const lag = (before - wanted) * Math.exp(-Math.hypot(x - lastX, y - lastY) / PRESSURE_LAG);
    trail.reach([x, y, wanted + lag]);
  }

  /** @param {number} act The one that finishes the stroke. */
  lift(act) {
    this.#own[this.#own.length - 1].endedBy = act;
  }

  withdraw() {
    this.#own.pop()?.element.remove();
  }
}
