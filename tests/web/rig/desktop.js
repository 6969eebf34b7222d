// The desktop's program, which the browser's game must agree with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { PROJECT } from "./host.js";

const PROGRAM = join(PROJECT, "target/debug/ink-tac-toe");

/**
 * What `replay --json` says of a file.
 *
 * @param {string | Buffer} content
 * @returns {{ cells: string, strokes: number, status: string, errors: object[] }}
 */
export function replay(content) {
  return withFile(content, (file) =>
    JSON.parse(execFileSync(PROGRAM, ["replay", "--json", file], { encoding: "utf8" })),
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
