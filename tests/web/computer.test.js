// The computer player, in WebAssembly.

import assert from "node:assert/strict";

import { testsInChromium } from "./rig/browser.js";
import { replay } from "./rig/desktop.js";
import { LARGER_GAMES, againstTheComputer } from "./rig/games.js";

const test = testsInChromium();

/** The seed that the page makes of a chance of a half. It needs more than 32 bits. */
const SEED = Math.floor(Number.MAX_SAFE_INTEGER / 2);

for (const [game, fixture] of Object.entries(LARGER_GAMES)) {
  test(`a seed gives the desktop's moves in ${game}`, async (device) => {
    const tab = await device.open(() => (Math.random = () => 0.5));
    for (const moves of [1, 3]) {
      const position = againstTheComputer(fixture, moves);
      const { cells, suggestion } = replay(position, "--suggest", "perfect", "--seed", String(SEED));
      assert(typeof suggestion === "number");
      await tab.drop("position.ttt", position);
      await tab.shows(`${cells.slice(0, suggestion)}X${cells.slice(suggestion + 1)}`);
      await tab.reload();
    }
  });
}
