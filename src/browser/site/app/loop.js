// Gives the game a frame or a timer when it asks for one, and nothing while it is at rest.

/** @import { Shell } from "./game.js" */

/**
 * Hands the game something that has happened, with the time in milliseconds.
 *
 * @typedef {(news: (shell: Shell, now: number) => void) => void} Tell
 */

export class Loop {
  /** @type {Shell | undefined} */
  #shell;
  #onCrash;
  #onStarted = () => {};
  #isBusy = false;
  #isFrameRequested = false;
  /** @type {{ id: number, deadline: number } | undefined} */
  #timer;

  /** @param {(error: unknown) => void} onCrash */
  constructor(onCrash) {
    this.#onCrash = onCrash;
  }

  /**
   * Resolves once the game has its settings and its sheet, or has given up waiting for them.
   *
   * @param {Shell} shell
   * @returns {Promise<void>}
   */
  run(shell) {
    this.#shell = shell;
    return new Promise((resolve) => {
      this.#onStarted = resolve;
      this.tell(() => {});
    });
  }

  /** @type {Tell} */
  tell = (news) => {
    const shell = this.#shell;
    if (!shell) return;
    // The game can't be entered twice, and what it does to the page can raise an event at once.
    if (this.#isBusy) return queueMicrotask(() => this.tell(news));
    this.#isBusy = true;
    try {
      const now = performance.now();
      news(shell, now);
      shell.endBatch(now);
      this.#schedule(shell);
      if (!shell.isStarting()) this.#onStarted();
    } catch (error) {
      // After a panic the game's memory can't be trusted, so nothing more of it may reach a sheet.
      this.#shell = undefined;
      this.#onCrash(error);
    } finally {
      this.#isBusy = false;
    }
  };

  /** @param {Shell} shell */
  #schedule(shell) {
    if (shell.needsFrame() && !this.#isFrameRequested) {
      this.#isFrameRequested = true;
      requestAnimationFrame(() => {
        this.#isFrameRequested = false;
        this.tell((shell, now) => shell.draw(false, now));
      });
    }
    const deadline = shell.deadline();
    if (deadline === this.#timer?.deadline) return;
    clearTimeout(this.#timer?.id);
    this.#timer = undefined;
    if (deadline === undefined) return;
    const wake = () => {
      this.#timer = undefined;
      this.tell(() => {});
    };
    this.#timer = { id: setTimeout(wake, Math.ceil(deadline - performance.now())), deadline };
  }
}
