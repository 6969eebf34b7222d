// Sheets in the browser's database.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { UNTRUSTED_NAME, testsInChromium } from "./rig/browser.js";
import { sheetsInDatabase, stored } from "./rig/database.js";
import { backUp, replay, restore } from "./rig/desktop.js";
import { BOARD, middleOf, ring } from "./rig/hand.js";
import { PROJECT } from "./rig/host.js";
import { Tab, eventually } from "./rig/tab.js";

const test = testsInChromium();

const THUMBNAIL = / 20\d\d, /;
const CANNOT_SAVE = /ink is not saved/;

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

test("the released version's database opens whole, with its settings and its bin", async (device) => {
  const tab = await Tab.in(device.context);
  await tab.page.goto(`${device.host.address}icon.svg`);
  /** @type {{ name: string, version: number, stores: Record<string, { keyPath: string | null, records: { key: string | string[], value: object }[] }> }} */
  const dump = JSON.parse(readFileSync(join(PROJECT, "fixtures/version-2/browser-database.json"), "utf8"));
  await tab.page.evaluate(async ({ name, version, stores }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, dump);
  const before = await tab.page.evaluate(sheetsInDatabase);
  // The released version removed a sheet for good a week after it was thrown away.
  await device.context.addInitScript(
    () =>
      (Date.now = (
        (now) => () =>
          now() + 400 * 86_400_000
      )(Date.now)),
  );
  await tab.page.goto(device.host.address);
  await tab.shows("X...O....");
  assert((await tab.brightnessAt([20, 600])) < 80, "the theme is dark");
  await tab.type("9 p");
  await tab.press("Bin", THUMBNAIL, "Bring back");
  await tab.announces(/back in the pad/);
  await tab.reload();
  await tab.shows("X...O...O");
  const cells = (await stored(tab)).map((text) => replay(text).cells);
  assert.deepEqual(cells, ["OOOXX....", "OXOOXXXOO", "X.......O", "X...O...O"]);
  const after = (await tab.page.evaluate(sheetsInDatabase)).map((sheet) => sheet.text);
  assert(before.every((sheet) => after.includes(sheet.text)));
});

test("while another tab holds the store there is a warning, play goes on, and a new tab loads", async (device) => {
  const [tab, holder] = [await device.open(), await device.open()];
  await holder.page.evaluate(async () => {
    const request = indexedDB.open("ink-tac-toe");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const notes = request.result.transaction(["pieces", "sheets", "notes"], "readwrite").objectStore("notes");
    (function hold() {
      notes.get("latest").onsuccess = hold;
    })();
  });
  await tab.page.bringToFront();
  await tab.type("5");
  await tab.page.getByText("not saved", { exact: true }).waitFor({ state: "attached", timeout: 10_000 });
  await tab.type("1");
  await tab.shows("X...O....");
  await (await device.open()).announces(/doesn't answer/);
  await holder.page.close();
  await isStored(tab);
  assert.equal(await tab.page.getByText("not saved", { exact: true }).count(), 0);
});

test("when the connection dies for good, what is unsaved can be downloaded, and the pad says it has failed", async (device) => {
  const tab = await device.open();
  await tab.type("5");
  await isStored(tab);
  await tab.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException(
        "Connection to Indexed Database server lost. Refresh the page to try again",
        "UnknownError",
      );
    };
  });
  await tab.type("1");
  await tab.announces(/^Your latest ink is not saved: the browser's storage has stopped working\. Play on/);
  const copy = await tab.downloadBy("Save a copy");
  assert.deepEqual(
    restore(copy.bytes).map((text) => replay(text).cells),
    ["X...O...."],
  );
  await tab.type("p");
  await tab.page.getByText(/The pad can't be read/).waitFor({ state: "attached" });
});

test("the browser is asked to keep the pad, which says so if it won't", async (device) => {
  for (const isGranted of [false, true]) {
    const tab = await device.open(() => {
      navigator.storage.persisted = async () => document.body.dataset.lasts === "true";
      navigator.storage.persist = async () =>
        (document.body.dataset.lasts = document.body.dataset.grant) === "true";
    });
    await tab.page.evaluate((grant) => (document.body.dataset.grant = String(grant)), isGranted);
    await tab.type("n 5 p");
    const words = isGranted ? /Kept in this browser, on this device/ : /may clear it.*Back up the pad/;
    await tab.page.getByText(words).waitFor({ state: "attached" });
  }
});

test("a backup goes from a desktop to the browser and back, and twice adds nothing", async (device) => {
  const texts = ["tie", "win-player-1-row"].map((name) =>
    readFileSync(join(PROJECT, `fixtures/version-1/${name}.ttt`), "utf8"),
  );
  const tab = await device.open();
  await tab.type("5");
  const own = await tab.recording();
  for (const words of [/Added 2 sheets to the pad\./, /Added 0 sheets to the pad, which had 2/]) {
    await tab.drop("pad.zip", backUp(texts));
    await tab.announces(words);
  }
  const backup = await tab.downloadBy("Back up the pad");
  assert.match(backup.name, /^ink-tac-toe-pad-[\d-]+\.zip$/);
  assert.deepEqual(restore(backup.bytes).sort(), [...texts, own].sort());
  await tab.drop("pad.zip", backup.bytes.subarray(0, -40));
  await tab.announces(/Nothing was restored: the backup is damaged/);
});

test("two tabs each change a setting, and both hold", async (device) => {
  const [one, other] = [await device.open(), await device.open()];
  await one.press("Menu", "Settings", "Size of the controls: Larger");
  await other.press("Menu", "Settings");
  await other.page.getByText("Theme: Dark").dispatchEvent("click");
  await eventually(async () => {
    const fresh = await device.open();
    await fresh.press("Menu", "Settings");
    await fresh.page.getByText(/125%/).waitFor({ state: "attached", timeout: 2000 });
    assert((await fresh.brightnessAt([20, 600])) < 80);
  });
});

test("on plain HTTP a download is not said to be saved, and there is advice for when it is blocked", async (device) => {
  device.host.address = device.host.address.replace("127.0.0.1", UNTRUSTED_NAME);
  const tab = await device.open();
  await tab.type("5 Control+g");
  await tab.announces(/^Look for \S+\.svg in your downloads\. If it is blocked, choose Keep/);
});
