// Sheets in the browser's database.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { testsInChromium } from "./rig/browser.js";
import { BOARD, middleOf, ring } from "./rig/hand.js";
import { PROJECT } from "./rig/host.js";
import { Tab, eventually } from "./rig/tab.js";

const test = testsInChromium();

const CANNOT_SAVE = /can't be saved/;

/**
 * The text of each sheet in the database that is listed, oldest first.
 *
 * @param {Tab} tab
 * @returns {Promise<string[]>}
 */
function stored(tab) {
  return tab.page.evaluate(async () => {
    /** @type {typeof import("../../src/browser/site/app/database.js")} */
    const { connect, readChain, resultOf, textOf, transact } = await import(
      new URL("database.js", document.scripts[0].src).href
    );
    const database = await connect();
    return transact(database, "readonly", async (stores) => {
      const entries = (await resultOf(stores.sheets.getAll())).filter((entry) => !entry.discarded);
      entries.sort((one, other) => one.changed - other.changed);
      return Promise.all(entries.map(async ({ name }) => textOf(await readChain(stores, name))));
    }).finally(() => database.close());
  });
}

/**
 * Waits until the database has exactly the recording of the tab's sheet.
 *
 * @param {Tab} tab
 */
async function isStored(tab) {
  const recording = await tab.recording();
  await eventually(async () => assert((await stored(tab)).includes(recording)));
}

test("what is stored is the recording, and a reload comes back to it", async (device) => {
  const tab = await device.open();
  await tab.pen.draw(...BOARD, ring(middleOf(0)));
  await tab.type("5");
  await tab.shows("O...X....");
  const recording = await tab.recording();
  assert.deepEqual(await stored(tab), [recording]);
  await tab.reload();
  assert.equal(await tab.recording(), recording);
  await tab.type("9");
  await tab.reload();
  await tab.shows("O...X...O");
  assert.equal((await stored(tab)).length, 1);
});

test("a reload in the very task of a move loses nothing", async (device) => {
  const tab = await device.open();
  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(async () => {
    for (const key of "1425") {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await Promise.resolve();
    }
    location.reload();
  });
  await reloaded;
  await tab.shows("OO.XX....");
});

test("a reload with the pen down keeps that stroke", async (device) => {
  const tab = await device.open();
  await tab.pen.draw(...BOARD);
  await tab.pen.trace(ring(middleOf(4)));
  await tab.reload();
  await tab.shows("....O....");
});

test("a tab that is killed loses nothing", async (device) => {
  const tab = await device.open();
  await tab.pen.draw(...BOARD, ring(middleOf(4)));
  await tab.shows("....O....");
  await isStored(tab);
  await Promise.race([tab.page.waitForEvent("crash"), tab.devtools.send("Page.crash").catch(() => {})]);
  await (await device.open()).shows("....O....");
});

test("two tabs that play on one sheet keep a game each, and each comes back to its own", async (device) => {
  const first = await device.open();
  await first.type("5");
  await isStored(first);
  const second = await device.open();
  await second.shows("....O....");
  await first.type("1");
  await isStored(first);
  await second.type("9 8 7");
  await first.type("2 3");
  await Promise.all([isStored(first), isStored(second)]);
  assert.equal((await stored(first)).length, 2);
  await Promise.all([first.reload(), second.reload()]);
  await first.shows("XOX.O....");
  await second.shows("....O.XOX");
});

test("the pad lists the sheets, and one can be played on, thrown away and brought back", async (device) => {
  const tab = await device.open();
  await tab.type("1 n 9");
  await tab.shows("........O");
  await tab.reload();
  const sheets = tab.page.getByRole("button", { name: new RegExp(String(new Date().getFullYear())) });
  const padHas = (/** @type {number} */ count) =>
    eventually(async () => assert.equal(await sheets.count(), count));
  await tab.tap("Menu", "Earlier sheets");
  await padHas(2);
  await sheets.nth(1).dispatchEvent("click");
  await tab.tap("Throw away");
  await padHas(1);
  await tab.tap("Undo");
  await padHas(2);
  await sheets.nth(1).dispatchEvent("click");
  await tab.tap("Play on");
  await tab.shows("O........");
  await tab.type("2");
  await tab.reload();
  await tab.shows("OX.......");
  assert.equal((await stored(tab)).length, 2);
});

test("when storage is full the player is told, play goes on, and all is saved once there is room", async (device) => {
  const tab = await device.open();
  const origin = new URL(device.host.address).origin;
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.type("5");
  await tab.announces(/storage is full/);
  await tab.type("1 2");
  await tab.shows("XO..O....");
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await isStored(tab);
  await tab.reload();
  await tab.shows("XO..O....");
});

test("when storage is refused the player is told, play goes on, and leaving asks first", async (device) => {
  const tab = await device.open(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  await tab.type("5");
  await tab.announces(CANNOT_SAVE);
  await tab.type("1");
  await tab.shows("X...O....");
  const [question] = await Promise.all([
    tab.page.waitForEvent("dialog"),
    tab.page.close({ runBeforeUnload: true }),
  ]);
  assert.equal(question.type(), "beforeunload");
  await question.accept();
});

test("storage that is cleared under an open game is written again", async (device) => {
  const tab = await device.open();
  await tab.type("5");
  await isStored(tab);
  const origin = new URL(device.host.address).origin;
  const clear = () => tab.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await clear();
  await isStored(tab);
  await clear();
  await tab.type("1");
  await isStored(tab);
  await tab.reload();
  await tab.shows("X...O....");
});

test("a database in the first layout opens, and only what was thrown away long ago is removed", async (device) => {
  const tab = await Tab.in(device.context);
  await tab.page.goto(`${device.host.address}icon.svg`);
  const tie = readFileSync(join(PROJECT, "fixtures/version-1/tie.ttt"), "utf8");
  // This is written out by hand, so that it fails if the site's own code changes the layout.
  await tab.page.evaluate(async (text) => {
    const request = indexedDB.open("ink-tac-toe", 1);
    request.onupgradeneeded = () => {
      const pieces = request.result.createObjectStore("pieces");
      const sheets = request.result.createObjectStore("sheets", { keyPath: "name" });
      request.result.createObjectStore("notes").put("long gone", "latest");
      for (const [name, discarded] of Object.entries({
        kept: undefined,
        "just gone": Date.now(),
        "long gone": 1,
      })) {
        sheets.put({ name, changed: 1, discarded });
        pieces.put({ after: "", id: "z", text: text.slice(0, 100) }, [name, ""]);
        pieces.put({ after: "z", id: "a", text: text.slice(100) }, [name, "z"]);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, tie);
  await tab.page.goto(device.host.address);
  await tab.hasStatus("Game tied!");
  assert.deepEqual(await stored(tab), [tie]);
  const left = await tab.page.evaluate(async () => {
    const request = indexedDB.open("ink-tac-toe");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const keys = request.result.transaction("pieces").objectStore("pieces").getAllKeys();
    await new Promise((resolve) => (keys.onsuccess = resolve));
    return keys.result.map(String);
  });
  assert.deepEqual(left, ["just gone,", "just gone,z", "kept,", "kept,z"]);
});
