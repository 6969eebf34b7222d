// Loads the game, and says so on the page if that fails. It is a plain script in old syntax, so that it
// still runs where the rest can't.

"use strict";

(function () {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  let hasFailed = false;

  /**
   * @param {string} advice
   * @param {unknown} error
   */
  function show(advice, error) {
    hasFailed = true;
    console.error(error);
    document.documentElement.style.background = "";
    notice.textContent = `${advice}\n\n${error}`;
    notice.hidden = false;
  }

  const CANNOT_LOAD =
    location.protocol === "file:"
      ? "Ink Tac Toe can't run from a file. Put its folder on a web server."
      : "Ink Tac Toe could not load. It needs WebAssembly, and a browser from 2023 or later. " +
        "If you have those, check the connection and reload.";
  const STOPPED = "Ink Tac Toe has stopped on an error. Reload to carry on from your last stroke.";

  import("./main.js")
    .then((main) => main.start((error) => show(STOPPED, error)))
    .then(() => (notice.hidden = !hasFailed))
    .catch((error) => show(CANNOT_LOAD, error));
})();
