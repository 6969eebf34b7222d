// The canvas, and what else the player sees of the page: its title, its cursor and its surround.

import { IS_IPAD_OR_IPHONE } from "./device.js";

/** @import { Tell } from "./loop.js" */

const DARK = matchMedia("(prefers-color-scheme: dark)");
const CONTRAST = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const FINGER = matchMedia("(pointer: coarse)");

/** An iPad leaves full screen at any downward stroke. */
const LACKS_FULL_SCREEN = IS_IPAD_OR_IPHONE || !document.fullscreenEnabled;

export class Screen {
  #canvas;
  #context;
  #tell;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Tell} tell
   */
  constructor(canvas, tell) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("the browser gave no canvas to draw on");
    this.#canvas = canvas;
    this.#context = context;
    this.#tell = tell;
  }

  /** Tells the game of the page's size and the system's appearance, now and whenever they change. */
  followThePage() {
    const tellAppearance = () =>
      this.#tell((shell, now) =>
        shell.setAppearance(
          DARK.matches,
          CONTRAST.matches,
          LESS_MOTION.matches,
          FINGER.matches,
          LACKS_FULL_SCREEN,
          now,
        ),
      );
    for (const query of [DARK, CONTRAST, LESS_MOTION, FINGER])
      query.addEventListener("change", tellAppearance);
    tellAppearance();

    this.#followPixelRatio();
    new ResizeObserver(() => this.#fit()).observe(this.#room());
    // A browser that is short of memory empties the canvas of a page in the background.
    const repaint = () => this.#tell((shell, now) => shell.draw(true, now));
    this.#canvas.addEventListener("contextrestored", repaint);
    document.addEventListener("visibilitychange", () => document.hidden || repaint());
  }

  /**
   * Copies one rectangle to the canvas.
   *
   * @param {Uint8ClampedArray<ArrayBuffer>} rows The picture's whole rows, from `top` to the rectangle's bottom.
   * @param {number} rowWidth
   * @param {number} left
   * @param {number} top
   * @param {number} width
   */
  paint(rows, rowWidth, left, top, width) {
    const image = new ImageData(rows, rowWidth);
    this.#context.putImageData(image, 0, top, left, 0, width, image.height);
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /** @param {string} cursor One that the style sheet names. */
  setCursor(cursor) {
    this.#canvas.dataset.cursor = cursor;
  }

  /** @param {string} colour For the strips beside a notch, and the browser's own bars. */
  setSurround(colour) {
    document.documentElement.style.background = colour;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  }

  toggleFullScreen() {
    // A browser may refuse. The page then stays as it is.
    const toggled = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    toggled.catch(console.warn);
  }

  #room() {
    return /** @type {HTMLElement} */ (this.#canvas.parentElement);
  }

  /** Moving to another monitor can change the ratio and leave the size alone. */
  #followPixelRatio() {
    const sameRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    sameRatio.addEventListener("change", () => this.#followPixelRatio(), { once: true });
    this.#fit();
  }

  /** Gives the canvas one pixel for each of the screen's, and paints it before the browser shows it empty. */
  #fit() {
    const [canvas, room, ratio] = [this.#canvas, this.#room().getBoundingClientRect(), devicePixelRatio];
    canvas.width = Math.round(room.width * ratio);
    canvas.height = Math.round(room.height * ratio);
    canvas.style.width = `${canvas.width / ratio}px`;
    canvas.style.height = `${canvas.height / ratio}px`;
    this.#tell((shell, now) => {
      shell.resize(canvas.width, canvas.height, ratio, now);
      shell.draw(true, now);
    });
  }
}
