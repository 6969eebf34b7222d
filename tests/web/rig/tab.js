// The game in one tab, as a player or a screen reader finds it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { Hand } from "./hand.js";

/** @import { BrowserContext, CDPSession, Locator, Page } from "playwright-core" */

/** Only a test that has failed waits this long. */
const PATIENCE_MS = 20_000;

/** Chromium drops a page's eleventh download in a second without a word, so tests keep below that rate. */
const DOWNLOAD_PAUSE_MS = 110;

/**
 * Repeats a check until it passes.
 *
 * @template Result
 * @param {() => Promise<Result>} check
 * @returns {Promise<Result>}
 */
export async function eventually(check) {
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
      await sleep(40);
    }
  }
}

export class Tab {
  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    this.pen = new Hand(devtools, "pen");
    this.finger = new Hand(devtools, "touch");
    this.mouse = new Hand(devtools, "mouse");
  }

  /**
   * @param {BrowserContext} context
   * @returns {Promise<Tab>}
   */
  static async in(context) {
    const page = await context.newPage();
    return new Tab(page, await context.newCDPSession(page));
  }

  async started() {
    await this.page.locator("#notice").waitFor({ state: "hidden" });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** @param {string} keys Their names, with spaces between. */
  async type(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /**
   * @param {string | RegExp} name
   * @returns {Locator}
   */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /**
   * Taps each button in turn with a finger, where its mirror says that it is.
   *
   * @param {...(string | RegExp)} names
   */
  async tap(...names) {
    for (const name of names) {
      const before = await this.page.locator("#mirror").innerHTML();
      await this.finger.draw([await this.middleOf(this.button(name))]);
      await eventually(async () => assert.notEqual(await this.page.locator("#mirror").innerHTML(), before));
    }
  }

  /**
   * Presses each button in turn, as a screen reader does.
   *
   * @param {...(string | RegExp)} names
   */
  async press(...names) {
    for (const name of names) {
      await this.button(name).dispatchEvent("click");
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /**
   * @param {Locator} widget
   * @returns {Promise<[number, number]>}
   */
  async middleOf(widget) {
    const box = await widget.boundingBox();
    assert(box);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** @returns {Locator} The board's cells, row by row. */
  cells() {
    return this.page.getByRole("button", { name: /: (empty|X|O)(, winning|, not in play)?$/ });
  }

  /**
   * Waits until the board has these marks.
   *
   * @param {string} expected One of `X`, `O` and `.` for each cell.
   */
  async shows(expected) {
    const markIn = (/** @type {string} */ label) => /: ([XO])/.exec(label)?.[1] ?? ".";
    await eventually(async () =>
      assert.equal((await this.cells().allTextContents()).map(markIn).join(""), expected),
    );
  }

  /** @param {string} status */
  async hasStatus(status) {
    await eventually(async () => assert.equal(await this.page.title(), `Ink Tac Toe - ${status}`));
  }

  /** @param {RegExp} words */
  async announces(words) {
    await eventually(async () => assert.match(await this.page.getByRole("status").innerText(), words));
  }

  /**
   * Saves the sheet from the menu, as a download.
   *
   * @param {"PNG" | "SVG" | "InkML" | "Recording"} format
   * @returns {Promise<{ name: string, bytes: Buffer }>}
   */
  async download(format) {
    await this.press("Menu", "Files");
    return this.downloadBy(new RegExp(`${format}$`));
  }

  /**
   * @param {string | RegExp} button
   * @returns {Promise<{ name: string, bytes: Buffer }>}
   */
  async downloadBy(button) {
    await sleep(DOWNLOAD_PAUSE_MS);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** @returns {Promise<string>} */
  async recording() {
    return (await this.download("Recording")).bytes.toString();
  }

  /** @returns {Promise<Record<string, any>[]>} The recording's lines. */
  async records() {
    const lines = (await this.recording()).trim().split("\n");
    return lines.map((line) => JSON.parse(line));
  }

  /**
   * The strokes of the recording that a person drew.
   *
   * @returns {Promise<{ tool: string, samples: number[][] }[]>}
   */
  async strokes() {
    const records = await this.records();
    return records.map((record) => record.stroke).filter((stroke) => stroke && stroke.tool !== "app");
  }

  /**
   * Drops a file on the page.
   *
   * @param {string} name
   * @param {string | Buffer} content
   */
  async drop(name, content) {
    await this.page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        document
          .querySelector("canvas")
          ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, Buffer.from(content).toString("base64")],
    );
  }

  /**
   * How bright the canvas is at a point of the page, from 0 to 255.
   *
   * @param {[number, number]} point
   * @returns {Promise<number>}
   */
  brightnessAt(point) {
    return this.page.evaluate(([x, y]) => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const { left, top } = canvas.getBoundingClientRect();
      const [column, row] = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio];
      const [red, green, blue] = canvas.getContext("2d")?.getImageData(column, row, 1, 1).data ?? [];
      return (red + green + blue) / 3;
    }, point);
  }
}
