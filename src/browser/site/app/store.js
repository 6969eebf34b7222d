// Carries out the keeper's operations, which `src/keeper/operation.rs` describes, on the browser's database.

import { START, asStored, connect, piecesOf, readChain, resultOf, transact } from "./database.js";

/**
 * @import { Entry, Stores } from "./database.js"
 * @import { Tell } from "./loop.js"
 * @typedef {Parameters<Tell>[0]} Answer
 */

/** @type {Answer} */
const DONE = (shell, now) => shell.done(now);
/** @type {Answer} */
const MISSING = (shell, now) => shell.missing(now);

export class Store {
  #tell;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** Resolves once every operation so far has been answered. */
  #answered = Promise.resolve();
  #hasAskedToLast = false;

  /** @param {Tell} tell */
  constructor(tell) {
    this.#tell = tell;
    document.addEventListener("visibilitychange", () => document.hidden || this.#doubt());
    addEventListener("beforeunload", (event) =>
      tell((shell) => shell.hasUnsavedInk() && event.preventDefault()),
    );
  }

  /** Tells the game if the browser has already promised not to clear the pad. */
  async findWhetherItLasts() {
    if (await navigator.storage?.persisted?.()) this.#tell((shell, now) => shell.storeLasts(now));
  }

  list() {
    this.#run("readonly", async ({ sheets }) => {
      /** @type {Entry[]} */
      const entries = await resultOf(sheets.getAll());
      const rows = entries.map((it) => [
        it.name,
        Math.round(it.changed) || 0,
        isInBin(it),
        it.isReplaced === true,
      ]);
      return (shell, now) => shell.listed(JSON.stringify(rows), now);
    });
  }

  /**
   * @param {string} name
   * @param {boolean} fromBin
   */
  read(name, fromBin) {
    this.#run("readonly", async (stores) => {
      const [entry, bytes] = await Promise.all([resultOf(stores.sheets.get(name)), readChain(stores, name)]);
      return bytes && isInBin(entry) === fromBin ? (shell, now) => shell.found(bytes, now) : MISSING;
    });
  }

  /**
   * @param {string} name
   * @param {number} date
   * @param {string} after The id of the piece that it must follow.
   * @param {string} id
   * @param {Uint8Array} bytes They are valid only during the call.
   */
  append(name, date, after, id, bytes) {
    const text = asStored(bytes);
    this.#run("readwrite", async ({ pieces, sheets }) => {
      pieces.add({ after, id, text }, [name, after]);
      sheets.put({ name, changed: date });
      const firstPieces = resultOf(pieces.count([name, START]));
      // Nothing in it waits for a result, so the transaction ends even if the page does.
      pieces.transaction.commit();
      return (await firstPieces) > 0 ? DONE : MISSING;
    });
    this.#askToLast();
  }

  /**
   * @param {string} name
   * @param {boolean} toBin
   * @param {boolean} isReplaced
   */
  shelve(name, toBin, isReplaced) {
    this.#run("readwrite", async ({ sheets }) => {
      const entry = await resultOf(sheets.get(name));
      if (!entry || isInBin(entry) === (toBin || isReplaced)) return MISSING;
      sheets.put({ ...entry, discarded: toBin ? Date.now() : undefined, isReplaced });
      return DONE;
    });
  }

  /** @param {string} name */
  remove(name) {
    this.#run("readwrite", async ({ sheets, pieces }) => {
      if (!isInBin(await resultOf(sheets.get(name)))) return MISSING;
      sheets.delete(name);
      pieces.delete(piecesOf(name));
      return DONE;
    });
  }

  /**
   * A tab that is reloaded comes back to its own sheet, and a new one to the sheet shown last in any.
   *
   * @param {string} key
   */
  readMemo(key) {
    this.#run("readonly", async ({ notes }) => {
      const text = (key === "latest" ? history.state : undefined) ?? (await resultOf(notes.get(key)));
      return typeof text === "string"
        ? (shell, now) => shell.found(new TextEncoder().encode(text), now)
        : MISSING;
    });
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  writeMemo(key, text) {
    this.#run("readwrite", async ({ notes }) => {
      notes.put(text, key);
      notes.transaction.commit();
      return DONE;
    });
    try {
      if (key === "latest") history.replaceState(text, "");
    } catch {
      // Safari limits how often this may be done. A reload then comes back to the sheet shown before.
    }
  }

  /**
   * Each operation is a transaction, begun without waiting for those before it and answered after them.
   *
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => Promise<Answer>} work
   */
  #run(mode, work) {
    const connection = (this.#connection ??= this.#connect());
    const answer = connection
      .then((database) => transact(database, mode, work))
      .catch((error) => this.#failure(error, connection));
    this.#answered = this.#answered.then(async () => this.#tell(await answer));
  }

  async #connect() {
    const database = await connect();
    const connection = this.#connection;
    database.onclose = () => {
      this.#disconnect(connection);
      this.#doubt();
    };
    // Another tab may need to upgrade or delete the database, and can't while this one has it open.
    database.onversionchange = database.onclose;
    return database;
  }

  /** @param {Promise<IDBDatabase> | undefined} connection */
  #disconnect(connection) {
    if (this.#connection === connection) this.#connection = undefined;
    void connection?.then((database) => database.close(), console.warn);
  }

  /**
   * @param {unknown} error
   * @param {Promise<IDBDatabase>} connection
   * @returns {Answer}
   */
  #failure(error, connection) {
    if (error instanceof Error && error.name === "ConstraintError") return (shell, now) => shell.changed(now);
    // The connection itself may be what failed. A new one's transactions still follow the old one's.
    this.#disconnect(connection);
    return (shell, now) => shell.failed(describe(error), now);
  }

  #doubt() {
    this.#tell((shell, now) => shell.doubtStore(now));
  }

  /** Some browsers put this to the player, so it waits until there is something to keep. */
  #askToLast() {
    if (this.#hasAskedToLast) return;
    this.#hasAskedToLast = true;
    void navigator.storage?.persist?.().then(() => this.findWhetherItLasts(), console.warn);
  }
}

/**
 * @param {Entry | undefined} entry
 * @returns {boolean}
 */
function isInBin(entry) {
  return entry?.discarded !== undefined;
}

/**
 * An error in words for the player. A browser's own may advise a reload, which would lose what is unsaved.
 *
 * @param {unknown} error
 * @returns {string}
 */
function describe(error) {
  console.warn(error);
  switch (error instanceof Error ? error.name : "") {
    case "QuotaExceededError":
      return "the browser's storage is full";
    case "SecurityError":
      return "the browser allows this page no storage";
    case "VersionError":
      return "a newer version of the game has the storage";
    default:
      return "the browser's storage has stopped working";
  }
}
