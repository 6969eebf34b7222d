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
  // With Ctrl the wheel zooms the page, which makes the controls larger as it does on the desktop.
  canvas.addEventListener(
    "wheel",
    (event) => event.ctrlKey || tell((shell, now) => shell.wheel(event.deltaY, now)),
    {
      passive: true,
    },
  );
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
