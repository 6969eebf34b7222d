// Loading, installing, and going without a network.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { UNTRUSTED_NAME, testsInChromium } from "./rig/browser.js";
import { BOARD, middleOf, ring } from "./rig/hand.js";
import { PROJECT, SITE } from "./rig/host.js";
import { Tab, eventually } from "./rig/tab.js";

const test = testsInChromium();

/**
 * Waits until the service worker has a copy of the site, and no other.
 *
 * @param {Tab} tab
 * @param {RegExp} version
 */
async function hasInstalled(tab, version) {
  await eventually(async () => {
    const [state, kept] = await tab.page.evaluate(async () => [
      (await navigator.serviceWorker.ready).active?.state,
      (await caches.keys()).join("\n"),
    ]);
    assert.equal(state, "activated");
    assert.match(kept ?? "", new RegExp(`^\\S+ ${version.source}$`));
  });
}

/**
 * @param {Tab} tab
 * @param {RegExp} words
 */
async function pageSays(tab, words) {
  await eventually(async () => assert.match(await tab.page.getByRole("alert").innerText(), words));
}

test("once it has been opened it starts with no network, at either of its addresses", async (device) => {
  const tab = await device.open();
  await tab.type("5");
  await hasInstalled(tab, /\w+/);
  device.host.stop();
  await tab.devtools.send("Network.clearBrowserCache");
  await tab.page.close();
  const offline = await device.open();
  await offline.type("1");
  await offline.page.goto(`${device.host.address}index.html?from=home`);
  await offline.shows("X...O....");
});

test("after another app has emptied the caches, one visit makes it start with no network again", async (device) => {
  const tab = await device.open();
  await hasInstalled(tab, /\w+/);
  const filesKept = () =>
    tab.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const all = await filesKept();
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.reload();
  await hasInstalled(tab, /\w+/);
  await eventually(async () => assert.equal(await filesKept(), all));
  device.host.stop();
  await tab.devtools.send("Network.clearBrowserCache");
  await tab.reload();
  await tab.type("5");
  await tab.shows("....O....");
});

test("it can be installed to the home screen", async (device) => {
  const tab = await device.open();
  const { errors, data } = await tab.devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data ?? "").display], [[], "standalone"]);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  // A test's profile counts as a private window, which is the one objection allowed.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  for (const { src, sizes } of JSON.parse(data ?? "").icons.filter(
    (/** @type {{ sizes: string }} */ icon) => icon.sizes !== "any",
  )) {
    const size = await tab.page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(size, sizes);
  }
});

test("a new version arrives at the next start with the old one's sheets, and only if it arrives whole", async (device) => {
  const tab = await device.open();
  await tab.type("5");
  await hasInstalled(tab, /\w+/);
  const lookForAnUpdate = () =>
    tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isNew = async () => (await tab.page.locator("body.new").count()) === 1;
  /** @type {(file: string, bytes: Buffer) => Buffer | string} */
  const newVersion = (file, bytes) =>
    /^(index.html|service-worker.js)$/.test(file)
      ? bytes
          .toString()
          .replace(/VERSION = "\w+"/, 'VERSION = "new"')
          .replace("<body>", '<body class="new">')
      : bytes;

  device.host.alter = (file, bytes) => (file.endsWith(".wasm") ? undefined : newVersion(file, bytes));
  await lookForAnUpdate();
  await eventually(async () =>
    assert(await tab.page.evaluate(async () => !(await navigator.serviceWorker.ready).installing)),
  );
  await tab.reload();
  assert(!(await isNew()));

  device.host.alter = newVersion;
  await eventually(async () => {
    await lookForAnUpdate();
    assert.equal(await tab.page.evaluate(async () => (await caches.keys()).length), 1);
  });
  await hasInstalled(tab, /new/);
  await tab.type("1");
  await tab.reload();
  assert(await isNew());
  await tab.shows("X...O....");
});

test("it plays and saves on plain HTTP, from a host that knows no type for WebAssembly", async (device) => {
  device.host.types = { ...device.host.types, ".wasm": "application/octet-stream" };
  device.host.address = device.host.address.replace("127.0.0.1", UNTRUSTED_NAME);
  const tab = await device.open();
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.pen.draw(...BOARD);
  for (const [index, point] of ring(middleOf(4)).entries())
    await (index ? tab.pen.move(point) : tab.pen.land(point));
  await tab.reload();
  await tab.shows("....O....");
  assert.equal((await tab.strokes()).length, 5);
});

test("if WebAssembly is missing, damaged or switched off, the page says so", async (device) => {
  const tab = await Tab.in(device.context);
  for (const wasm of [undefined, "not WebAssembly"]) {
    device.host.alter = (file, bytes) => (file.endsWith(".wasm") ? wasm : bytes);
    await tab.page.goto(device.host.address);
    await pageSays(tab, /could not load.*WebAssembly/);
  }
  device.host.alter = (_file, bytes) => bytes;
  await tab.page.addInitScript(() => void Reflect.deleteProperty(window, "WebAssembly"));
  await tab.page.reload();
  await pageSays(tab, /could not load.*WebAssembly/);
});

test("opened as a file, the page says that it needs a server", async (device) => {
  const tab = await Tab.in(device.context);
  await tab.page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await pageSays(tab, /web server/);
});

test("if the game stops on an error the page says so, and a reload carries on", async (device) => {
  const tab = await device.open();
  await tab.type("5");
  // Painting fails only from the next key on, since the first mark may still be being drawn in.
  await tab.page.evaluate(() =>
    addEventListener("keydown", () => {
      CanvasRenderingContext2D.prototype.putImageData = () => {
        throw new Error("out of memory");
      };
    }),
  );
  await tab.type("1");
  await pageSays(tab, /stopped[^]*out of memory/);
  await tab.reload();
  await tab.shows("X...O....");
});

/** What the site is known to use that is newest, with the first Chrome, Firefox and Safari to have it. */
const FIRST_TO_HAVE = [
  { sign: "wasm-unsafe-eval", Chrome: 97, Firefox: 102, Safari: 16 },
  { sign: "simd128", Chrome: 91, Firefox: 89, Safari: 16.4 },
  { sign: "overflow: clip", Chrome: 90, Firefox: 81, Safari: 16 },
];

test("the manual names the oldest browsers that have all that the site uses", async () => {
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.\w+$/.test(file),
  );
  const site = files.map((file) => readFileSync(join(SITE, file), "latin1")).join();
  const used = FIRST_TO_HAVE.filter(({ sign }) => site.includes(sign));
  const manual = readFileSync(join(PROJECT, "docs/browser.md"), "utf8");
  for (const browser of /** @type {const} */ (["Chrome", "Firefox", "Safari"])) {
    const named = new RegExp(`${browser} (\\d+(\\.\\d)?)`).exec(manual)?.[1];
    assert.equal(Number(named), Math.max(...used.map((feature) => feature[browser])), browser);
  }
});
