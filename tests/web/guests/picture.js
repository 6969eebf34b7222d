// Makes the manual's picture of a guest's page, in mid-game. Its strokes are synthetic. `scripts/pictures` runs it.

import { launch } from "../rig/browser.js";
import { board, cross, ring } from "../rig/hand.js";
import { Party } from "./party.js";

/** @import { Point } from "../rig/hand.js" */

/** Each move's small board, and its cell there. O wins the middle board, and X is to move. */
const MOVES = "40 04 44 42 25 54 48 80 06 62 27 73 31 15 56".split(" ").map((move) => [...move].map(Number));

/**
 * A stroke as a hand might draw it: a little bowed, and a little off.
 *
 * @param {Point[]} points
 * @param {number} seed
 * @returns {Point[]}
 */
function unsteady(points, seed) {
  return points.map(([x, y], step) => [x + Math.sin(seed + step / 3), y + Math.cos(2 * seed + step / 4)]);
}

const browser = await launch();
await Party.with(browser, {}, async (party) => {
  const [guest, other] = [await party.phone({ viewport: { width: 390, height: 700 } }), await party.phone()];
  for (const phone of [guest, other]) {
    await phone.open(party.desk.link);
    await phone.choose("Play");
  }
  const { middle } = await other.cell(4);
  await other.pen.draw(...[...board(middle, 122), ...board(middle, 34)].map(unsteady));
  await guest.has("#cells button", 81);
  for (const [move, [small, within]] of MOVES.entries()) {
    const row = 3 * Math.floor(small / 3) + Math.floor(within / 3);
    const phone = move % 2 ? guest : other;
    const { middle, side } = await phone.cell(9 * row + 3 * (small % 3) + (within % 3));
    const strokes = move % 2 ? cross(middle, 0.28 * side) : [ring(middle, 0.3 * side)];
    await phone.pen.draw(...strokes.map((stroke, index) => unsteady(stroke, move + index)));
    await guest.has('#cells button:not([aria-label*=": empty"])', move + 1);
  }
  await guest.has("#wet line", 0);
  await guest.page.screenshot({ path: process.argv[2] });
});
await browser.close();
