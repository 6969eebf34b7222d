// Files in, by picker or drop, and out, by share sheet or download.

import { IS_IPAD_OR_IPHONE } from "./device.js";
import { Shell } from "./game.js";

/** @import { Tell } from "./loop.js" */

export class Files {
  #picker;
  #tell;
  /** The address of the last download. It is kept until the next, since no event says that one is over. */
  #download = "";

  /**
   * @param {HTMLInputElement} picker It has no `accept`, with which an iPad greys out every `.ttt`.
   * @param {Tell} tell
   */
  constructor(picker, tell) {
    this.#picker = picker;
    this.#tell = tell;
    picker.addEventListener("change", () => {
      void this.#open(picker.files?.[0]);
      // Otherwise choosing the same file again would be no change.
      picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#open(event.dataTransfer?.files[0]);
    });
  }

  choose() {
    this.#picker.click();
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes They are valid only during the call.
   * @param {string} name
   * @param {string} type
   */
  save(bytes, name, type) {
    void this.#handOver(new File([bytes], name, { type }));
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    try {
      const first = async (/** @type {number} */ count) =>
        new Uint8Array(await file.slice(0, count).arrayBuffer());
      const bytes = await first(Shell.bytesToRead(await first(2), file.size));
      this.#tell((shell, now) => shell.open(file.name, bytes, undefined, now));
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      this.#tell((shell, now) => shell.open(file.name, undefined, why, now));
    }
  }

  /** @param {File} file */
  async #handOver(file) {
    // Only Apple's share sheet is sure to have a way to keep the file.
    if (IS_IPAD_OR_IPHONE && navigator.canShare?.({ files: [file] })) {
      try {
        return await navigator.share({ files: [file] });
      } catch (error) {
        // Unless the player closed the sheet, it refused the file's type, which a download takes.
        if (error instanceof DOMException && error.name === "AbortError") return;
      }
    }
    URL.revokeObjectURL(this.#download);
    this.#download = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href: this.#download, download: file.name }).click();
    this.#tell((shell, now) => shell.exported(file.name, isSecureContext, now));
  }
}
