// Picks the one contact that draws. A pen goes before all others, and of several fingers the one that moves.
// Two that land together and both move have hold of the paper.

/**
 * @import { Point } from "./camera.js"
 * @import { Tip } from "./wire.js"
 * @typedef {{ place: Point, at: number, pressure: number | null }} Spot
 * @typedef {{ spots: Spot[], reach: number, isCrowded: boolean, isSpent: boolean }} Touch
 *
 * @typedef {object} Listener
 * @property {(tip: Tip, spot: Spot) => void} land
 * @property {(spot: Spot) => void} drag
 * @property {(ending: "lift" | "withdraw") => void} end
 * @property {(from: Point, to: Point, zoom: number) => void} move
 */

/** How long after a pen was last heard of a touch is still taken for a palm. */
const PALM_LINGERS_MS = 1000;

/** Two touches within this time landed together. */
const TOGETHER_MS = 250;

/** A touch that stays within so many CSS pixels has not moved, and one that leaves the second is a stroke. */
const TAP_REACH = 8;
const SLIP_REACH = 20;

/** The least that the slower of two fingers must have gone to grip, as a share of the other's way. */
const LEAST_SHARE = 0.25;

/** The most spots that are remembered of a touch: a hand may rest for hours. */
const MOST_SPOTS = 1000;

/** The bits of `buttons` for a side or right button, the middle one, and a pen's eraser end. */
const [SIDE, MIDDLE, ERASER] = [2, 4, 32];

/** The turn of a wheel that zooms e times, the most of one turn that does, and the length of its line. */
const WHEEL = { zoom: 100, longest: 22.3, line: 20 };

// Safari must be refused these, or it shows a magnifier, zooms on a double tap, and takes a pencil's quick
// strokes for handwriting of its own.
const REFUSED = ["contextmenu", "touchstart", "touchmove", "gesturestart", "selectstart", "dragstart"];

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
/** @type {(one: Point, other: Point) => Point} */
const between = (one, other) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
/** @type {(touch: Touch) => Point} */
const placeOf = (touch) => touch.spots[touch.spots.length - 1].place;

/** @type {(event: PointerEvent) => Spot} */
const spotOf = (event) => ({
  place: [event.clientX, event.clientY],
  at: event.timeStamp,
  // While the tip is down, 0 is no reading.
  pressure: (event.pointerType === "pen" && event.pressure) || null,
});

export class Contacts {
  #listener;
  /** The pointer that draws. @type {number | undefined} */
  #drawing;
  /** @type {Map<number, Touch>} */
  #touches = new Map();
  /** The two fingers that have the paper, and where it has them. @type {[Touch, Point][] | undefined} */
  #grip;
  /** Where the middle button has dragged the paper to. @type {Point | undefined} */
  #dragged;
  #penHeard = -Infinity;
  #sideWasHeld = false;

  /**
   * @param {HTMLElement} paper
   * @param {Listener} listener
   */
  constructor(paper, listener) {
    this.#listener = listener;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      paper.addEventListener(type, (event) => {
        // Capture keeps a stroke whole when it leaves the paper. Only a real device's pointer can be captured.
        if (type === "pointerdown" && event.isTrusted) paper.setPointerCapture(event.pointerId);
        if (event.pointerType === "touch") this.#onTouch(event);
        else this.#onPenOrMouse(event);
      });
    }
    for (const type of REFUSED) {
      paper.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
    paper.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    addEventListener("blur", () => this.#letGo());
  }

  /** Whether a hand is at work, so that the paper must not move by itself. */
  get isBusy() {
    return this.#drawing !== undefined || !!this.#grip || !!this.#dragged;
  }

  /** @param {PointerEvent} event */
  #onPenOrMouse(event) {
    const spot = spotOf(event);
    if (event.pointerType === "pen") {
      this.#penHeard = event.timeStamp;
      if (this.#touches.has(this.#drawing ?? NaN)) this.#end("withdraw");
      this.#touches.clear();
      this.#grip = undefined;
    }
    if (event.type === "pointerdown") {
      this.#letGo();
      if (event.buttons & MIDDLE) return void (this.#dragged = spot.place);
      const rubs = event.buttons & (SIDE | ERASER) || (event.pointerType === "pen" && this.#sideWasHeld);
      const tip = rubs ? "eraser" : event.pointerType === "pen" ? "pen" : "mouse";
      [this.#drawing, this.#sideWasHeld] = [event.pointerId, false];
      this.#listener.land(tip, spot);
    } else if (this.#dragged) {
      this.#listener.move(this.#dragged, spot.place, 1);
      this.#dragged = event.buttons & MIDDLE ? spot.place : undefined;
    } else if (event.pointerId !== this.#drawing) {
      // Android reports a pen that hovers with its side button held as touching, and tells of the button only then.
      if (event.pointerType === "pen" && this.#drawing === undefined) this.#sideWasHeld = event.buttons !== 0;
    } else if (event.type === "pointermove") {
      // A page on plain HTTP gets only one sample for each frame.
      const coalesced = event.getCoalescedEvents?.() ?? [];
      for (const sample of coalesced.length > 1 ? coalesced : [event]) {
        // Safari's samples lack the pointer's type.
        this.#listener.drag({ ...spotOf(sample), pressure: spot.pressure && sample.pressure });
      }
    } else {
      if (event.type === "pointerup") this.#listener.drag(spot);
      this.#end(event.type === "pointerup" ? "lift" : "withdraw");
    }
  }

  /** @param {PointerEvent} event */
  #onTouch(event) {
    const [id, spot, touch] = [event.pointerId, spotOf(event), this.#touches.get(event.pointerId)];
    const drawer = this.#touches.get(this.#drawing ?? NaN);
    if (event.type === "pointerdown") {
      const hasRival = this.#drawing !== undefined && !drawer;
      if (hasRival || this.#grip || spot.at - this.#penHeard < PALM_LINGERS_MS) return;
      const others = [...this.#touches.values()];
      const isCrowded = others.some((other) => spot.at - other.spots[0].at < TOGETHER_MS);
      others.forEach((other) => (other.isCrowded = true));
      this.#touches.set(id, { spots: [spot], reach: 0, isCrowded, isSpent: false });
      if (!drawer) this.#handOverTo(id);
    } else if (touch && event.type === "pointermove") {
      touch.spots[Math.min(touch.spots.length, MOST_SPOTS)] = spot;
      touch.reach = Math.max(touch.reach, distance(spot.place, touch.spots[0].place));
      if (this.#followGrip(touch)) return;
      if (touch === drawer) this.#listener.drag(spot);
      else if (!touch.isSpent && touch.reach >= (drawer?.reach ?? 0) + TAP_REACH) this.#handOverTo(id);
    } else if (touch) {
      const counts = event.type === "pointerup" && !touch.isSpent;
      const isStroke = touch.reach > SLIP_REACH;
      const tapsBesideAHand = !isStroke && !touch.isCrowded && (drawer?.reach ?? 0) < TAP_REACH;
      if (counts && touch !== drawer && tapsBesideAHand) this.#handOverTo(id);
      if (this.#drawing === id) this.#end(counts && (isStroke || !touch.isCrowded) ? "lift" : "withdraw");
      this.#touches.delete(id);
      if (this.#grip?.some(([finger]) => finger === touch)) this.#grip = undefined;
      // What rested beside a stroke is the hand, wherever it slides next.
      if (isStroke) this.#touches.forEach((it) => (it.isSpent ||= spot.at - it.spots[0].at > TOGETHER_MS));
    }
  }

  /**
   * @param {Touch} touch One that has moved.
   * @returns {boolean} Whether two fingers have the paper.
   */
  #followGrip(touch) {
    const pair = [...this.#touches.values()].filter(
      (other) => Math.abs(other.spots[0].at - touch.spots[0].at) < TOGETHER_MS,
    );
    const reaches = pair.map((finger) => finger.reach);
    const bothMove = Math.min(...reaches) >= Math.max(TAP_REACH, LEAST_SHARE * Math.max(...reaches));
    if (!this.#grip && pair.length === 2 && bothMove) {
      this.#end("withdraw");
      pair.forEach((finger) => (finger.isSpent = true));
      this.#grip = pair.map((finger) => [finger, finger.spots[0].place]);
    }
    if (!this.#grip) return false;
    const [[one, oneWas], [other, otherWas]] = this.#grip;
    const [oneIs, otherIs] = [placeOf(one), placeOf(other)];
    const zoom =
      Math.max(distance(oneIs, otherIs), SLIP_REACH) / Math.max(distance(oneWas, otherWas), SLIP_REACH);
    this.#listener.move(between(oneWas, otherWas), between(oneIs, otherIs), zoom);
    this.#grip = [one, other].map((finger) => [finger, placeOf(finger)]);
    return true;
  }

  /** @param {number} id The touch that is to draw, with all that it has done so far. */
  #handOverTo(id) {
    const [first, ...rest] = this.#touches.get(id)?.spots ?? [];
    this.#end("withdraw");
    this.#drawing = id;
    this.#listener.land("touch", first);
    rest.forEach((spot) => this.#listener.drag(spot));
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    event.preventDefault();
    if (this.isBusy) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line;
    const [x, y, right, down] = [event.clientX, event.clientY, event.deltaX * unit, event.deltaY * unit];
    const zoom = Math.exp(-Math.max(-WHEEL.longest, Math.min(down, WHEEL.longest)) / WHEEL.zoom);
    if (event.ctrlKey || event.metaKey) this.#listener.move([x, y], [x, y], zoom);
    else this.#listener.move([x, y], [x - right, y - down], 1);
  }

  /** Ends every contact, since its release may never come. A touch that never moved leaves nothing. */
  #letGo() {
    const reach = this.#touches.get(this.#drawing ?? NaN)?.reach ?? Infinity;
    this.#end(reach < TAP_REACH ? "withdraw" : "lift");
    this.#touches.clear();
    this.#grip = this.#dragged = undefined;
  }

  /** @param {"lift" | "withdraw"} ending */
  #end(ending) {
    if (this.#drawing === undefined) return;
    this.#drawing = undefined;
    this.#listener.end(ending);
  }
}
