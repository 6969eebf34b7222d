// A real Chromium, with a fresh profile and a host of its own for each test.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { Host } from "./host.js";
import { Tab } from "./tab.js";

/** @import { Browser, BrowserContext, BrowserContextOptions } from "playwright-core" */

/** A small tablet. Its ratio is no whole number, so that no mix-up of the two kinds of pixel can pass. */
const TABLET = { viewport: { width: 960, height: 680 }, deviceScaleFactor: 1.5, hasTouch: true };

/** Another name for the tests' own host. A browser trusts it no more than a machine on the network. */
export const UNTRUSTED_NAME = "desktop.test";

/** @returns {Promise<Browser>} The one that `$CHROMIUM` names, or else `chromium` on the path. */
export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${UNTRUSTED_NAME} 127.0.0.1`],
  });
}

export class Device {
  /** What no test may cause: an uncaught error, or a request to another site. @type {string[]} */
  faults = [];

  /**
   * @param {BrowserContext} context
   * @param {Host} host
   */
  constructor(context, host) {
    this.context = context;
    this.host = host;
    context.on("weberror", (error) => this.faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(host.address))
        this.faults.push(request.url());
    });
  }

  /**
   * @param {Browser} browser
   * @param {BrowserContextOptions} options
   * @returns {Promise<Device>}
   */
  static async start(browser, options) {
    return new Device(await browser.newContext({ ...TABLET, ...options }), await Host.start());
  }

  /**
   * Opens the site in a new tab, and waits for the game.
   *
   * @param {() => void} [prepare] Runs in the page before its own scripts.
   * @returns {Promise<Tab>}
   */
  async open(prepare) {
    const tab = await Tab.in(this.context);
    if (prepare) await tab.page.addInitScript(prepare);
    await tab.page.goto(this.host.address);
    await tab.started();
    return tab;
  }

  /** Gives each later tab the one thing by which the page knows an iPad from another touch screen. */
  async poseAsAnIpad() {
    await this.context.addInitScript(() => Reflect.set(window, "GestureEvent", Event));
  }

  async stop() {
    await this.context.close();
    this.host.stop();
  }
}

/** @type {Promise<Browser> | undefined} */
let browser;

/**
 * Makes the function that a file declares its tests with. They share one browser.
 *
 * @param {number} [timeout] For each test, in milliseconds.
 * @returns {(name: string, body: (device: Device) => Promise<void>, options?: BrowserContextOptions) => void}
 */
export function testsInChromium(timeout = 180_000) {
  after(async () => (await browser)?.close());
  return (name, body, options = {}) =>
    void test(name, { timeout }, async () => {
      const device = await Device.start(await (browser ??= launch()), options);
      try {
        await body(device);
        assert.deepEqual(device.faults, []);
      } finally {
        await device.stop();
      }
    });
}
