// A host and its guests for one test, and the trial by cuts that the tests and the benchmark share.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { line } from "../rig/hand.js";
import { eventually } from "../rig/tab.js";
import { Desk } from "./desk.js";
import { Phone } from "./phone.js";
import { BadLine } from "./proxies.js";

/** @import { Browser, BrowserContextOptions } from "playwright-core" */

export class Party {
  /** @type {Phone[]} */
  phones = [];
  /** @type {BadLine[]} */
  #lines = [];

  /**
   * @param {Browser} browser
   * @param {Desk} desk
   */
  constructor(browser, desk) {
    this.browser = browser;
    this.desk = desk;
  }

  /**
   * Runs `body` with a fresh host, and checks that no page had a fault.
   *
   * @template Result
   * @param {Browser} browser
   * @param {Parameters<typeof Desk.start>[0]} options
   * @param {(party: Party) => Promise<Result>} body
   * @returns {Promise<Result>}
   */
  static async with(browser, options, body) {
    const party = new Party(browser, await Desk.start(options));
    try {
      return await body(party);
    } finally {
      await Promise.all(party.phones.map((phone) => phone.page.context().close()));
      party.#lines.forEach((it) => it.stop());
      await party.desk.stop();
      assert.deepEqual(
        party.phones.flatMap((phone) => phone.faults),
        [],
      );
    }
  }

  /**
   * @param {BrowserContextOptions} [options]
   * @returns {Promise<Phone>} One that has opened nothing yet.
   */
  async phone(options) {
    const phone = await Phone.in(this.browser, options);
    this.phones.push(phone);
    return phone;
  }

  /**
   * @param {string} choice
   * @param {BadLine} [over]
   * @returns {Promise<Phone>}
   */
  async join(choice, over) {
    const phone = await this.phone();
    await phone.open(this.desk.link, over?.port);
    await phone.choose(choice);
    return phone;
  }

  /** @returns {Promise<BadLine>} */
  async badLine() {
    const badLine = await BadLine.to(this.desk.port);
    this.#lines.push(badLine);
    return badLine;
  }

  /**
   * Two guests write in the margin while their lines are cut so many times. Then the host must have each
   * stroke whole and once, and both screens must be that of a guest who has just come.
   *
   * @param {number} cuts
   * @returns {Promise<number>} How many strokes they drew.
   */
  async surviveCuts(cuts) {
    const lines = [await this.badLine(), await this.badLine()];
    const phones = [await this.join("Play", lines[0]), await this.join("Draw for both", lines[1])];
    let [seed, left] = [1, cuts];
    const chance = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
    lines.forEach((it) => (it.delayMs = 15));

    const write = async (/** @type {Phone} */ phone, /** @type {number} */ top) => {
      let count = 0;
      for (; left > 0; count++) {
        const [x, y] = [10 + (count % 30) * 12, top + (Math.floor(count / 30) % 4) * 12];
        await phone.pen.draw(line([x, y], [x + 3, y + 9], 4 + (count % 5)));
      }
      return count;
    };
    const cut = async () => {
      while (left > 0) {
        await sleep(400 * chance());
        left -= Number(lines[Math.floor(2 * chance())].cut());
      }
    };
    const [first, second] = await Promise.all([write(phones[0], 125), write(phones[1], 620), cut()]);

    await eventually(async () => {
      for (const [guest, count] of [first, second].entries()) {
        const strokes = this.desk.strokes().filter((stroke) => stroke.hand === guest + 1);
        const places = strokes.map((stroke) => new Set(stroke.samples.map(([, y]) => y)).size);
        assert.deepEqual(
          places,
          Array.from({ length: count }, (_, index) => 5 + (index % 5)),
        );
      }
    });
    const fresh = await this.join("Watch");
    await fresh.has("#ink path", first + second);
    for (const phone of phones) {
      await eventually(async () => assert.deepEqual(await phone.picture(), await fresh.picture()));
      await phone.has("#wet line", 0);
    }
    return first + second;
  }
}
