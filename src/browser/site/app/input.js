// Hands pens, fingers, the mouse and the keyboard to the game, and keeps the browser from acting on them.

/** @import { Tell } from "./loop.js" */

const POINTER_EVENTS = /** @type {const} */ ([
  "pointerenter",
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
  "pointerleave",
]);

// Beyond `touch-action`, Safari must be refused its touch events, or it shows a magnifier, zooms on a
// double tap, and takes a pencil's quick strokes for handwriting of its own.
const REFUSED_EVENTS = ["contextmenu", "touchstart", "touchmove", "gesturestart", "selectstart", "dragstart"];

/** The length of a wheel's line, in CSS pixels. */
const LINE = 20;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tell} tell
 */
export function listenForInput(canvas, tell) {
  for (const type of POINTER_EVENTS) {
    canvas.addEventListener(type, (event) => onPointer(event, canvas, tell));
  }
  for (const type of REFUSED_EVENTS) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  // The middle button drags the paper, and must not start the browser's own scrolling, or paste.
  for (const type of /** @type {const} */ (["mousedown", "mouseup"])) {
    canvas.addEventListener(type, (event) => event.button === 1 && event.preventDefault());
  }
  // A press would take the focus from a name's field. Focusing that again brings back a phone's keyboard.
  const field = () => document.querySelector("#mirror input");
  canvas.addEventListener("mousedown", (event) => field() && event.preventDefault());
  canvas.addEventListener("pointerup", ({ clientX: x, clientY: y }) => {
    const input = field();
    if (!(input instanceof HTMLElement)) return;
    const { left, top, right, bottom } = input.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return;
    input.blur();
    input.focus();
  });
  canvas.addEventListener("wheel", (event) => onWheel(event, tell), { passive: false });
  listenForPinches(canvas, tell);
  addEventListener("keydown", (event) =>
    tell((shell, now) => shell.key(event, now) && event.preventDefault()),
  );

  // A hidden page may be ended with no further word, so this is the last moment to save the stroke under the pen.
  const loseFocus = () => tell((shell, now) => shell.loseFocus(now));
  addEventListener("blur", loseFocus);
  addEventListener("pagehide", loseFocus);
  document.addEventListener("visibilitychange", () => document.hidden && loseFocus());
}

/**
 * @param {WheelEvent} event
 * @param {Tell} tell
 */
function onWheel(event, tell) {
  // Firefox counts in lines only for a page that asks for `deltaMode` first, so that is read last.
  const { deltaX, deltaY, deltaMode } = event;
  const unit = [1, LINE, innerHeight][deltaMode] ?? 1;
  const command = event.ctrlKey || event.metaKey;
  tell((shell, now) => {
    if (shell.wheel(deltaX * unit, deltaY * unit, command, event.shiftKey, now)) event.preventDefault();
  });
}

/**
 * Other browsers report a pinch on a touchpad as the wheel with Ctrl. Safari has events of its own, which on a
 * touch screen would only repeat what the fingers' pointers say.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Tell} tell
 */
function listenForPinches(canvas, tell) {
  if (navigator.maxTouchPoints > 0) return;
  let before = 1;
  canvas.addEventListener("gesturestart", () => (before = 1));
  canvas.addEventListener("gesturechange", (event) => {
    event.preventDefault();
    const { scale } = /** @type {Event & { scale: number }} */ (event);
    const zoom = scale / before;
    before = scale;
    tell((shell, now) => shell.pinch(zoom, now));
  });
}

/**
 * @param {PointerEvent} event
 * @param {HTMLCanvasElement} canvas
 * @param {Tell} tell
 */
function onPointer(event, canvas, tell) {
  // Capture keeps a stroke whole when it leaves the page. Only a real device's pointer can be captured.
  if (event.type === "pointerdown" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
  // Safari before 18.2, and any page on plain HTTP, give only one sample for each frame.
  const coalesced = event.type === "pointermove" ? (event.getCoalescedEvents?.() ?? []) : [];
  const { left, top } = canvas.getBoundingClientRect();
  tell((shell, now) => {
    for (const sample of coalesced.length > 1 ? coalesced : [event]) {
      const [x, y] = [(sample.clientX - left) * devicePixelRatio, (sample.clientY - top) * devicePixelRatio];
      // Safari's samples lack the pointer's id, so all but the place, pressure and time come from the event.
      shell.pointer(event, x, y, sample.pressure, sample.timeStamp, now);
    }
  });
}
