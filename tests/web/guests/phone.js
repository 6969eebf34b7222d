// A guest's page in a browser of its own, at a phone's size.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { UNTRUSTED_NAME } from "../rig/browser.js";
import { Hand } from "../rig/hand.js";
import { eventually } from "../rig/tab.js";

/**
 * @import { Browser, BrowserContextOptions, CDPSession, Page } from "playwright-core"
 * @import { Point } from "../rig/hand.js"
 */

const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 1.5, hasTouch: true };

/** A page on plain HTTP gets one sample for each frame, so this hand waits for each to be taken. */
class PacedHand extends Hand {
  /** @param {...Point[]} strokes */
  async draw(...strokes) {
    for (const points of strokes) {
      await this.trace(points);
      await this.lift(points[points.length - 1]);
      await sleep(120);
    }
  }

  /** @param {Point[]} points */
  async trace([first, ...rest]) {
    await this.land(first);
    for (const [index, point] of rest.entries()) await this.move(point, 0.3 + (0.5 * index) / rest.length);
  }
}

export class Phone {
  /** Uncaught errors, and whatever the page's policy refused. @type {string[]} */
  faults = [];

  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    this.pen = new PacedHand(devtools, "pen");
    this.finger = new PacedHand(devtools, "touch");
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (it) => /Security Policy/.test(it.text()) && this.faults.push(it.text()));
  }

  /**
   * @param {Browser} browser
   * @param {BrowserContextOptions} options
   * @returns {Promise<Phone>}
   */
  static async in(browser, options = {}) {
    const context = await browser.newContext({ ...PHONE, ...options });
    const page = await context.newPage();
    return new Phone(page, await context.newCDPSession(page));
  }

  /**
   * Opens a link under a name that the browser trusts no more than a machine on the network.
   *
   * @param {URL} link
   * @param {number} [port] That of a proxy.
   */
  async open(link, port = Number(link.port)) {
    await this.page.goto(`http://${UNTRUSTED_NAME}:${port}/${link.hash}`);
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  /** @param {string} choice */
  async choose(choice) {
    await this.press(choice);
    await this.page.locator("#cells button").first().waitFor({ state: "attached" });
  }

  /**
   * @param {string} id
   * @param {RegExp} words
   */
  async shows(id, words) {
    await eventually(async () =>
      assert.match((await this.page.locator(`#${id}`).textContent()) ?? "", words),
    );
  }

  /**
   * @param {string} selector
   * @param {number} count
   */
  async has(selector, count) {
    await eventually(async () => assert.equal(await this.page.locator(selector).count(), count, selector));
  }

  /**
   * @param {number} cell
   * @returns {Promise<{ middle: Point, side: number }>}
   */
  async cell(cell) {
    const box = await this.page.locator("#cells button").nth(cell).boundingBox();
    assert.ok(box);
    return { middle: [box.x + box.width / 2, box.y + box.height / 2], side: box.width };
  }

  /** @returns {Promise<string[]>} All the finished ink, in no order of its own. */
  picture() {
    return this.page.$$eval("#under path, #ink path", (paths) => paths.map((it) => it.outerHTML).sort());
  }
}
