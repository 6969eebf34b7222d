// Joins the page to the game, which is all in WebAssembly. These modules only carry events in, and
// carry out what the game asks for.

import { Files } from "./files.js";
import loadGame, { Shell } from "./game.js";
import { listenForInput } from "./input.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { Screen } from "./screen.js";
import { Store } from "./store.js";

/**
 * Resolves once the game is on the page.
 *
 * @param {(error: unknown) => void} onCrash Called if the game later stops on an error.
 * @returns {Promise<void>}
 */
export async function start(onCrash) {
  const loop = new Loop(onCrash);
  await loadGame();

  const canvas = element("canvas", HTMLCanvasElement);
  const screen = new Screen(canvas, loop.tell);
  const mirror = new Mirror(element("#mirror", HTMLElement), element("#announcer", HTMLElement), loop.tell);
  const files = new Files(element("input[type=file]", HTMLInputElement), loop.tell);
  const seed = Math.random() * Number.MAX_SAFE_INTEGER;
  const store = new Store(loop.tell);
  await loop.run(
    new Shell(screen, mirror, files, store, navigator.languages.join(), seed, performance.now()),
  );
  store.findWhetherItLasts().catch(console.warn);
  screen.followThePage();
  listenForInput(canvas, loop.tell);

  // Plain HTTP has no service workers, and a private window may refuse one. The game then needs the network to start.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}
