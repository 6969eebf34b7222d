// The browser's database, read without the site's own code, so that a test fails if that changes the layout.

/** @import { Tab } from "./tab.js" */

/**
 * Runs in the page: every sheet in the database, oldest first.
 *
 * @returns {Promise<{ text: string, isInBin: boolean, isReplaced: boolean }[]>}
 */
export async function sheetsInDatabase() {
  /** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if (!(await indexedDB.databases()).length) return [];
  const database = await resultOf(indexedDB.open("ink-tac-toe"));
  const transaction = database.transaction(["sheets", "pieces"]);
  const [entries, keys, pieces] = await Promise.all([
    resultOf(transaction.objectStore("sheets").getAll()),
    resultOf(transaction.objectStore("pieces").getAllKeys()),
    resultOf(transaction.objectStore("pieces").getAll()),
  ]);
  database.close();
  const filed = new Map(keys.map((key, index) => [String(key), pieces[index]]));
  /** @type {(name: string, after: string) => string} */
  const textFrom = (name, after) => {
    const piece = filed.get(String([name, after]));
    return piece ? piece.text + textFrom(name, piece.id) : "";
  };
  return entries
    .sort((one, other) => one.changed - other.changed)
    .map((it) => ({ text: textFrom(it.name, ""), isInBin: !!it.discarded, isReplaced: !!it.isReplaced }));
}

/**
 * The text of each sheet in the pad, oldest first.
 *
 * @param {Tab} tab
 * @returns {Promise<string[]>}
 */
export async function stored(tab) {
  const sheets = await tab.page.evaluate(sheetsInDatabase);
  return sheets.filter((sheet) => !sheet.isInBin && !sheet.isReplaced).map((sheet) => sheet.text);
}
