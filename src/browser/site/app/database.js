// How sheets lie in IndexedDB. Every version of the game must be able to read what this wrote.
//
// | Store    | Key                            | Value                                              |
// |----------|--------------------------------|----------------------------------------------------|
// | `pieces` | [sheet's name, previous piece] | `Piece`                                            |
// | `sheets` | sheet's name                   | `Entry`                                            |
// | `notes`  | "latest", "settings"           | The sheet to come back to, and the settings' text  |
//
// A sheet's text is a chain of pieces, each filed under the id of the one before. So a piece is added
// without reading anything first, which lets a write outlive a page that is closing. And of two tabs that
// carry on from the same piece only the first succeeds, so their strokes are never mixed.

/**
 * @typedef {object} Piece
 * @property {string} after The id of the piece before.
 * @property {string} id
 * @property {string} text
 */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {number} changed When it was last added to, in milliseconds since 1970.
 * @property {number} [discarded] When it was thrown away.
 * @property {boolean} [isReplaced] Whether it carries on in another sheet.
 */

/** @typedef {Record<"pieces" | "sheets" | "notes", IDBObjectStore>} Stores */

/** What a sheet's first piece comes after. */
export const START = "";

/** Safari has been known never to answer a request to open. */
const PATIENCE_MS = 5000;

/** @returns {Promise<IDBDatabase>} */
export function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("ink-tac-toe", 1);
    const timer = setTimeout(() => reject(new Error("the browser's storage doesn't answer")), PATIENCE_MS);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("pieces");
      request.result.createObjectStore("sheets", { keyPath: "name" });
      request.result.createObjectStore("notes");
    };
    request.onsuccess = () => {
      clearTimeout(timer);
      // Another tab may need to upgrade or delete the database, and can't while this one has it open.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => {
      clearTimeout(timer);
      reject(request.error);
    };
  });
}

/**
 * Does some work whole or not at all. It begins before this returns, and after all that began earlier.
 *
 * @template Result
 * @param {IDBDatabase | undefined} database
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Result | Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function transact(database, mode, work) {
  if (!database) throw new Error("the browser allows this page no storage");
  const transaction = database.transaction(["pieces", "sheets", "notes"], mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave up on a write"));
  });
  const store = (/** @type {keyof Stores} */ name) => transaction.objectStore(name);
  const working = (async () =>
    work({ pieces: store("pieces"), sheets: store("sheets"), notes: store("notes") }))();
  const [result] = await Promise.all([working, ended]);
  return result;
}

/**
 * A transaction that reads nothing, and so is committed at once.
 *
 * @param {IDBDatabase | undefined} database
 * @param {(stores: Stores) => void} work
 * @returns {Promise<void>}
 */
export function write(database, work) {
  return transact(database, "readwrite", (stores) => {
    work(stores);
    stores.notes.transaction.commit();
  });
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * The keys of all of a sheet's pieces. A list sorts after any text.
 *
 * @param {string} name
 * @returns {IDBKeyRange}
 */
export function piecesOf(name) {
  return IDBKeyRange.bound([name], [name, []]);
}

/**
 * A sheet's pieces in order, without any that followed a write that failed.
 *
 * @param {Stores} stores
 * @param {string} name
 * @returns {Promise<Piece[]>}
 */
export async function readChain({ pieces }, name) {
  /** @type {Piece[]} */
  const all = await resultOf(pieces.getAll(piecesOf(name)));
  const following = new Map(all.map((piece) => [piece.after, piece]));
  const chain = [];
  for (let piece = following.get(START); piece; piece = following.get(piece.id)) {
    following.delete(piece.after);
    chain.push(piece);
  }
  return chain;
}

/**
 * @param {Piece[]} chain
 * @returns {string}
 */
export function textOf(chain) {
  return chain.map((piece) => piece.text).join("");
}

/**
 * Sixteen hexadecimal digits that no other tab will pick.
 *
 * @returns {string}
 */
export function randomId() {
  return [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}
