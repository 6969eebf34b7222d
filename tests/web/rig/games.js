// Positions of the larger games against the computer.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PROJECT } from "./host.js";

/** The fixture of each game. */
export const LARGER_GAMES = {
  Ultimate: "ultimate-drawn-by-finger.ttt",
  "five in a row": "five-in-a-row-on-nine-by-nine.ttt",
};

/**
 * A recording of a fixture's first moves, with the strongest level in Player 2's seat.
 *
 * @param {string} fixture
 * @param {number} moves After an odd number, the computer is to move.
 * @returns {string}
 */
export function againstTheComputer(fixture, moves) {
  const lines = readFileSync(join(PROJECT, "fixtures", fixture), "utf8").split("\n");
  const last = lines.filter((line) => line.includes('"move"'))[moves - 1];
  const { ruling } = JSON.parse(last);
  const seating = { players: { at: ruling.at, opponent: "perfect", "computer-starts": false } };
  return [...lines.slice(0, lines.indexOf(last) + 1), JSON.stringify(seating), ""].join("\n");
}
