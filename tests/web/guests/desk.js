// The desktop's program with its invitation open, in a window of its own X server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { replay } from "../rig/desktop.js";
import { PROJECT } from "../rig/host.js";

/**
 * @import { ChildProcess } from "node:child_process"
 * @typedef {{ hand?: number, tool: string, samples: number[][] }} Stroke
 */

/**
 * @param {ChildProcess} child
 * @returns {Promise<string>}
 */
async function firstLineOf(child) {
  for await (const line of createInterface(/** @type {NodeJS.ReadableStream} */ (child.stdout))) return line;
  throw new Error(`${child.spawnfile} printed nothing`);
}

/** @param {ChildProcess | undefined} child */
export async function end(child) {
  if (child?.exitCode === null && child.signalCode === null && child.kill()) await once(child, "exit");
}

export class Desk {
  home = mkdtempSync(join(tmpdir(), "ink-tac-toe-"));
  link = new URL("http://127.0.0.1");
  /** @type {ChildProcess | undefined} */
  program;
  #screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });

  /**
   * @param {{ sheet?: string, profile?: string }} options A recording to open, and which build to run.
   * @returns {Promise<Desk>}
   */
  static async start({ sheet, profile = "debug" } = {}) {
    const desk = new Desk();
    const env = { HOME: desk.home, DISPLAY: `:${await firstLineOf(desk.#screen)}` };
    if (sheet) writeFileSync(join(desk.home, "opened.ttt"), sheet);
    const call = ["--invite=127.0.0.1:0", "--renderer=software", sheet ? "opened.ttt" : "--record=game.ttt"];
    const program = join(PROJECT, "target", profile, "ink-tac-toe");
    desk.program = spawn(program, call, { env, cwd: desk.home, stdio: ["ignore", "pipe", "inherit"] });
    desk.link = new URL(await firstLineOf(desk.program));
    return desk;
  }

  get port() {
    return Number(this.link.port);
  }

  /** @returns {string} The whole lines that have been saved. */
  #recording() {
    const text = readFileSync(join(this.home, "game.ttt"), "utf8");
    return text.slice(0, text.lastIndexOf("\n") + 1);
  }

  /** @returns {ReturnType<typeof replay>} */
  game() {
    return replay(this.#recording());
  }

  /** @returns {Stroke[]} Those that people drew. */
  strokes() {
    const records = this.#recording().trim().split("\n");
    return records.flatMap((line) => JSON.parse(line).stroke ?? []).filter((stroke) => stroke.tool !== "app");
  }

  async stop() {
    await end(this.program);
    await end(this.#screen);
    rmSync(this.home, { recursive: true });
  }
}
