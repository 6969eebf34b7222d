// One sitting, played again and again on real IndexedDB with each transaction in turn going wrong. Nothing may
// be lost, and the sign may never be missing.
//
// Each transaction meets one kind of mishap. With EVERY_MISHAP=1 it meets all four, which takes four times as long.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { testsInChromium } from "./rig/browser.js";
import { sheetsInDatabase } from "./rig/database.js";
import { PROJECT } from "./rig/host.js";
import { Tab } from "./rig/tab.js";

/**
 * @import { Device } from "./rig/browser.js"
 * @typedef {(typeof MISHAPS)[number]} Mishap
 * @typedef {{ count: number, isHung: boolean, settle: () => Promise<void>, skip: () => void }} Meddler
 */

// Each test is over twenty sittings.
const test = testsInChromium(1_200_000);

const MISHAPS = /** @type {const} */ (["fails", "is cut off", "fails once done", "hangs"]);
const SITTING = readFileSync(join(PROJECT, "tests/sitting.txt"), "utf8").replace(/^#.*/gm, "");
const STEPS = [...(SITTING.match(/\[.*?\]|\S+/g) ?? [])];

/**
 * Runs in the page before the game: has one of the game's transactions go wrong, and makes time skippable.
 *
 * @param {[number, Mishap]} plan
 */
function meddle([wrong, mishap]) {
  const [begin, now] = [IDBDatabase.prototype.transaction, performance.now.bind(performance)];
  let [skipped, open] = [0, 0];
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  performance.now = () => now() + skipped;
  globalThis.requestAnimationFrame = (draw) => Number(setTimeout(draw));
  /** @type {Meddler} */
  const meddler = {
    count: 0,
    isHung: false,
    async settle() {
      for (let quiet = 0; quiet < 3; quiet = open === 0 || meddler.isHung ? quiet + 1 : 0) await turn();
    },
    skip() {
      skipped += 5000;
      dispatchEvent(new Event("blur"));
    },
  };
  Object.assign(globalThis, { meddler });

  /** @type {(this: IDBDatabase, stores: string[], mode?: IDBTransactionMode) => IDBTransaction} */
  IDBDatabase.prototype.transaction = function (stores, mode) {
    // The tests' own reading names no mode.
    if (!mode) return begin.call(this, stores);
    const befalls = meddler.count++ === wrong ? mishap : undefined;
    if (befalls === "fails") throw new DOMException("Internal error.", "UnknownError");
    if (befalls === "hangs") {
      const notes = begin.call(this, stores, "readwrite").objectStore("notes");
      const hold = () => meddler.isHung && (notes.get("latest").onsuccess = hold);
      meddler.isHung = true;
      hold();
      meddler.skip();
    }
    const transaction = begin.call(this, stores, mode);
    open += 1;
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => (open -= 1));
    if (befalls === "is cut off") {
      transaction.commit = () => {};
      queueMicrotask(() => transaction.abort());
    }
    if (befalls === "fails once done") {
      Object.defineProperty(transaction, "oncomplete", { set() {} });
      transaction.addEventListener("complete", (event) => transaction.onabort?.(event));
    }
    return transaction;
  };
}

/**
 * Runs in the page: takes a step of the sitting, and tells what then shows.
 *
 * @param {string} step "skip" only lets time pass, and "end" ends a hang first.
 */
async function take(step) {
  const { meddler } = /** @type {{ meddler: Meddler }} */ (/** @type {unknown} */ (globalThis));
  const widgets = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#mirror > *")]);
  const hasCard = () => document.querySelector("#mirror[role=dialog]") !== null;
  const wasOnPaper = !hasCard();
  if (step === "end") meddler.isHung = false;
  else if (step.startsWith("["))
    widgets()
      .find((it) => `[${it.textContent}]` === step)
      ?.click();
  else if (step !== "skip") {
    const [key, ctrlKey] = [step.replace("Control+", ""), step.startsWith("Control+")];
    dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey }));
  }
  await meddler.settle();
  if (meddler.isHung || step === "skip") {
    meddler.skip();
    await meddler.settle();
  }
  const says = (/** @type {RegExp} */ words) => widgets().some((it) => words.test(it.textContent ?? ""));
  const claimsSaved = says(/^Everything is saved/) || (!hasCard() && !says(/^not saved$/));
  return { wasOnPaper, claimsSaved, isHung: meddler.isHung, count: meddler.count };
}

/**
 * Plays the sitting in a fresh database, and returns how many transactions it had.
 *
 * @param {Device} device
 * @param {[number, Mishap]} plan
 * @returns {Promise<number>}
 */
async function sit(device, plan) {
  const tab = await Tab.in(device.context);
  const origin = new URL(device.host.address).origin;
  await tab.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await tab.page.addInitScript(meddle, plan);
  await tab.page.goto(device.host.address);
  await tab.started();
  /** The moves so far, and those of them that the database is known to have. @type {string[]} */
  const played = [];
  let [known, hungFor] = [0, 0];
  const lost = async () => {
    const texts = (await tab.page.evaluate(sheetsInDatabase)).map((sheet) => sheet.text).join();
    return played.filter((key) => !texts.includes(`"cell":${Number(key) - 1}`));
  };
  for (const step of STEPS) {
    const { wasOnPaper, claimsSaved, isHung } = await tab.page.evaluate(take, step);
    if (wasOnPaper && /^[1-8]$/.test(step)) played.push(step);
    if (claimsSaved && known < played.length) {
      assert(!isHung, `no sign after ${step}, though transaction ${plan.join(" ")}`);
      assert.deepEqual(await lost(), [], `no sign after ${step}, though transaction ${plan.join(" ")}`);
      known = played.length;
    }
    if (isHung && (hungFor += 1) === 3) await tab.page.evaluate(take, "end");
  }
  await tab.page.evaluate(take, "end");
  const { claimsSaved, count } = await tab.page.evaluate(take, "skip");
  assert.deepEqual([await lost(), claimsSaved], [[], true], `transaction ${plan.join(" ")}`);
  assert(played.length >= 6);
  await tab.page.close();
  return count;
}

/** A sitting's transactions are shared out among so many tests of each kind, to keep each one short. */
const SHARES = process.env.EVERY_MISHAP ? MISHAPS.length : 1;

for (const [kind, mishap] of MISHAPS.entries()) {
  for (let share = 0; share < SHARES; share++) {
    const first = (kind + share) % MISHAPS.length;
    test(
      `nothing is lost when every fourth transaction from number ${first} in turn ${mishap}`,
      async (device) => {
        const transactions = await sit(device, [-1, mishap]);
        assert(transactions > 60);
        for (let wrong = first; wrong < transactions; wrong += MISHAPS.length)
          await sit(device, [wrong, mishap]);
      },
      { viewport: { width: 640, height: 480 }, deviceScaleFactor: 1, serviceWorkers: "block" },
    );
  }
}
