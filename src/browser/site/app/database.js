// How sheets lie in IndexedDB. Every version of the game must be able to read what this wrote.
//
// | Store    | Key                            | Value                                              |
// |----------|--------------------------------|----------------------------------------------------|
// | `pieces` | [sheet's name, previous piece] | `Piece`                                            |
// | `sheets` | sheet's name                   | `Entry`                                            |
// | `notes`  | "latest", "settings"           | The keeper's two memos, as text                    |
//
// A sheet's text is a chain of pieces, each filed under the id of the one before. So a piece is added
// without reading anything first, which lets a write outlive a page that is closing. And of two tabs that
// carry on from the same piece only the first succeeds, so their strokes are never mixed.

/**
 * @typedef {object} Piece
 * @property {string} after The id of the piece before.
 * @property {string} id
 * @property {string | Uint8Array} text Bytes only if they are not UTF-8, as those of a backup may not be.
 */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {number} changed The date to list it with, in milliseconds since 1970.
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
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Result | Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function transact(database, mode, work) {
  const transaction = database.transaction(["pieces", "sheets", "notes"], mode);
  let giveUp = () => {};
  const ended = new Promise((resolve, reject) => {
    giveUp = () => reject(transaction.error ?? new Error("the browser gave up on its storage"));
    transaction.oncomplete = resolve;
    transaction.onabort = giveUp;
  });
  // When the site's data is cleared, a transaction under way may be lost with no error of its own.
  database.addEventListener("close", giveUp);
  const store = (/** @type {keyof Stores} */ name) => transaction.objectStore(name);
  const working = (async () =>
    work({ pieces: store("pieces"), sheets: store("sheets"), notes: store("notes") }))();
  const [result] = await Promise.all([working, ended]).finally(() =>
    database.removeEventListener("close", giveUp),
  );
  return result;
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
 * A sheet's bytes, without any pieces that followed a write that failed. Undefined if it has no first piece.
 *
 * @param {Stores} stores
 * @param {string} name
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function readChain({ pieces }, name) {
  /** @type {Piece[]} */
  const all = await resultOf(pieces.getAll(piecesOf(name)));
  const following = new Map(all.map((piece) => [piece.after, piece]));
  const parts = [];
  for (let piece = following.get(START); piece; piece = following.get(piece.id)) {
    following.delete(piece.after);
    parts.push(typeof piece.text === "string" ? new TextEncoder().encode(piece.text) : piece.text);
  }
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((start, part) => (bytes.set(part, start), start + part.length), 0);
  return parts.length > 0 ? bytes : undefined;
}

/**
 * @param {Uint8Array} bytes
 * @returns {Piece["text"]} A copy of them.
 */
export function asStored(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return bytes.slice();
  }
}
