// The desktop's program, which the browser's game must agree with.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { PROJECT } from "./host.js";

const PROGRAM = join(PROJECT, "target/debug/ink-tac-toe");

/**
 * What `replay --json` says of a file.
 *
 * @param {string | Buffer} content
 * @param {...string} flags
 * @returns {{ cells: string, strokes: number, status: string, errors: object[], suggestion?: number | null }}
 */
export function replay(content, ...flags) {
  return withFile(content, (file) =>
    JSON.parse(execFileSync(PROGRAM, ["replay", "--json", ...flags, file], { encoding: "utf8" })),
  );
}

/**
 * What `export` makes of a file.
 *
 * @param {string | Buffer} content
 * @param {string} extension
 * @returns {Buffer}
 */
export function exported(content, extension) {
  return withFile(content, (file) => {
    execFileSync(PROGRAM, ["export", file, `${file}.${extension}`]);
    return readFileSync(`${file}.${extension}`);
  });
}

/**
 * What `backup` makes of a pad with these sheets.
 *
 * @param {string[]} sheets
 * @returns {Buffer}
 */
export function backUp(sheets) {
  return withFile("", (file) => {
    mkdirSync(gamesBeside(file), { recursive: true });
    sheets.forEach((text, index) => writeFileSync(join(gamesBeside(file), `game-${index}.ttt`), text));
    execFileSync(PROGRAM, ["backup", `${file}.zip`], { env: { XDG_DATA_HOME: dirname(file) } });
    return readFileSync(`${file}.zip`);
  });
}

/**
 * The sheets that `restore` puts into an empty pad.
 *
 * @param {Buffer} backup
 * @returns {string[]}
 */
export function restore(backup) {
  return withFile(backup, (file) => {
    mkdirSync(gamesBeside(file), { recursive: true });
    execFileSync(PROGRAM, ["restore", file], { env: { XDG_DATA_HOME: dirname(file) } });
    return readdirSync(gamesBeside(file)).map((name) => readFileSync(join(gamesBeside(file), name), "utf8"));
  });
}

/**
 * @param {string} file
 * @returns {string}
 */
function gamesBeside(file) {
  // Elsewhere the program would work on the user's own pad.
  if (process.platform !== "linux") throw new Error("only on Linux can a test move the pad");
  return join(dirname(file), "ink-tac-toe/games");
}

/**
 * @template Result
 * @param {string | Buffer} content
 * @param {(file: string) => Result} use
 * @returns {Result}
 */
function withFile(content, use) {
  const folder = mkdtempSync(join(tmpdir(), "ink-tac-toe-"));
  try {
    writeFileSync(join(folder, "game"), content);
    return use(join(folder, "game"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
