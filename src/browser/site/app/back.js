// Has the browser's Back close an open card, and not leave the site. A card gets an entry in the history.

export class BackButton {
  #isCardOpen = false;
  #hasEntry = history.state === "card";
  /** Whether the entry of a card that has closed is being taken away. */
  #isLeaving = false;

  /** @param {() => void} closeCard */
  constructor(closeCard) {
    addEventListener("popstate", () => {
      const wasPressed = !this.#isLeaving;
      [this.#hasEntry, this.#isLeaving] = [history.state === "card", false];
      if (wasPressed && this.#isCardOpen) closeCard();
      else this.follow(this.#isCardOpen);
    });
  }

  /** @param {boolean} isCardOpen */
  follow(isCardOpen) {
    this.#isCardOpen = isCardOpen;
    if (this.#isLeaving || isCardOpen === this.#hasEntry) return;
    if (isCardOpen) history.pushState("card", "");
    else history.back();
    [this.#hasEntry, this.#isLeaving] = [isCardOpen, !isCardOpen];
  }
}
