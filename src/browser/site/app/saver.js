// Gets the held sheets into the database: at once while all goes well, and by trying again when it doesn't.

import { connect, readChain, transact, write } from "./database.js";

/**
 * @import { HeldSheet } from "./held-sheet.js"
 * @import { Tell } from "./loop.js"
 */

/** The pause between tries while something is unsaved. */
const RETRY_EVERY_MS = 3000;

export class Saver {
  /** @type {IDBDatabase | undefined} */
  database;
  /** The sheets that the game has, by key. @type {Map<number, HeldSheet>} */
  held = new Map();
  #tell;
  #onMove;
  /** Sheets that the game has forgotten, until they are known to be stored. @type {Set<HeldSheet>} */
  #released = new Set();
  /** Notes that are not yet known to be stored. @type {Map<string, string>} */
  #notes = new Map();
  #isSendQueued = false;
  /** Whether a write has failed, so that what is stored is unknown until it has been read again. */
  #isInDoubt = false;
  /** The repair under way. @type {Promise<void> | undefined} */
  #repairing;
  /** Why the last repair failed. @type {string | undefined} */
  #failure;
  /** @type {number | undefined} */
  #retryTimer;

  /**
   * @param {Tell} tell
   * @param {(sheet: HeldSheet) => void} onMove Called when a sheet has had to take a new name.
   */
  constructor(tell, onMove) {
    this.#tell = tell;
    this.#onMove = onMove;
    addEventListener("beforeunload", (event) => this.#failure === undefined || event.preventDefault());
  }

  async connect() {
    const fresh = await connect();
    // The browser closes it when the site's data is cleared, and a write under way may be lost with no error.
    fresh.onclose = () => void this.repair();
    this.database?.close();
    this.database = fresh;
  }

  /** @param {number} key */
  release(key) {
    const sheet = this.held.get(key);
    if (!sheet) return;
    this.held.delete(key);
    this.#released.add(sheet);
    this.sendSoon();
  }

  /**
   * @param {"latest" | "settings"} name
   * @param {string} text
   */
  note(name, text) {
    this.#notes.set(name, text);
    this.sendSoon();
  }

  /** All that one event asks for shares a transaction. */
  sendSoon() {
    if (this.#isSendQueued) return;
    this.#isSendQueued = true;
    queueMicrotask(() => this.send());
  }

  /** Begins the queued write now, so that a read that follows sees it. */
  send() {
    if (!this.#isSendQueued) return;
    this.#isSendQueued = false;
    if (this.#isInDoubt) return;
    this.#write().catch(() => {
      if (!this.#isInDoubt) void this.repair();
    });
  }

  /** Reads what is stored, and writes what is missing. The game is told when that begins or ceases to fail. */
  repair() {
    this.#isInDoubt = true;
    clearTimeout(this.#retryTimer);
    this.#repairing ??= this.#compareAndWrite().then(
      () => this.#endRepair(undefined),
      (error) => this.#endRepair(describe(error)),
    );
    return this.#repairing;
  }

  /** Tells the game whether all is saved. */
  report() {
    const failure = this.#failure;
    this.#tell((shell, now) => (failure === undefined ? shell.saved(now) : shell.failed(failure, now)));
  }

  #sheets() {
    return [...this.#released, ...this.held.values()];
  }

  async #write() {
    const [released, notes] = [[...this.#released], [...this.#notes]];
    await write(this.database, (stores) => {
      for (const sheet of this.#sheets()) sheet.send(stores);
      for (const [name, text] of notes) stores.notes.put(text, name);
    });
    // A write can succeed after an earlier one failed, and then proves nothing.
    if (this.#isInDoubt) return;
    for (const sheet of released) this.#released.delete(sheet);
    for (const [name, text] of notes) {
      if (this.#notes.get(name) === text) this.#notes.delete(name);
    }
  }

  async #compareAndWrite() {
    // The connection itself may be what failed. A new one's transactions still follow the old one's.
    await this.connect();
    await transact(this.database, "readonly", async (stores) => {
      for (const sheet of this.#sheets()) {
        if (sheet.compareWith(await readChain(stores, sheet.name))) this.#onMove(sheet);
      }
    });
    await this.#write();
  }

  /** @param {string | undefined} failure */
  #endRepair(failure) {
    this.#repairing = undefined;
    this.#isInDoubt = failure !== undefined;
    if (failure === undefined) this.sendSoon();
    else this.#retryTimer = setTimeout(() => this.repair(), RETRY_EVERY_MS);
    if (failure === this.#failure) return;
    this.#failure = failure;
    this.report();
  }
}

/**
 * An error in words for the player.
 *
 * @param {unknown} error
 * @returns {string}
 */
export function describe(error) {
  if (!(error instanceof Error)) return String(error);
  switch (error.name) {
    case "QuotaExceededError":
      return "the browser's storage is full";
    case "SecurityError":
      return "the browser allows this page no storage";
    case "VersionError":
      return "a newer version of the game has the storage, so save a recording and reload";
    default:
      return error.message;
  }
}
