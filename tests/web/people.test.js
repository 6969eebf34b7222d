// Names, the language, the browser's Back, and someone who has only a keyboard.

import assert from "node:assert/strict";

import { testsInChromium } from "./rig/browser.js";
import { eventually } from "./rig/tab.js";

const test = testsInChromium();

/** The colours of the ring round a focused button, and round a focused cell, in the light theme. */
const RINGS = ["47,43,38", "46,94,78"];

/** Presses a key, checks that an element then has the focus and the canvas rings it, and gives its name. */
async function press(/** @type {import("./rig/tab.js").Tab} */ tab, /** @type {string} */ key) {
  await tab.page.keyboard.press(key);
  return eventually(async () => {
    const { name, colours } = await tab.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const focused = document.querySelector("#mirror > :focus");
      const { x, y, width, height } = focused?.getBoundingClientRect() ?? new DOMRect(0, 0, 9, 9);
      const [left, top, depth] = [x + width / 2, y, height / 8].map((it) => Math.ceil(it * devicePixelRatio));
      const bytes = document
        .querySelector("canvas")
        ?.getContext("2d")
        ?.getImageData(left, top, 1, depth).data;
      const colours = Array.from({ length: depth }, (_, row) => bytes?.slice(4 * row, 4 * row + 3).join());
      return { name: focused?.getAttribute("aria-label") ?? focused?.textContent, colours };
    });
    assert(name, `nothing has the focus after ${key}`);
    assert(
      colours.some((colour) => RINGS.includes(colour ?? "")),
      `${name} has no ring after ${key}`,
    );
    return name;
  });
}

/** Goes by Tab or Shift+Tab to the element whose name begins so, and presses it. */
async function choose(/** @type {import("./rig/tab.js").Tab} */ tab, /** @type {string} */ name) {
  const way = await tab.page.locator("#mirror > :is(button, input)").evaluateAll((all, name) => {
    const wanted = all.findIndex((it) => it.textContent?.startsWith(name));
    return wanted - all.findIndex((it) => it === document.activeElement);
  }, name);
  for (
    let steps = 0;
    way !== 0 && !(await press(tab, way > 0 ? "Tab" : "Shift+Tab")).startsWith(name);
    steps++
  )
    assert(steps < 40, `Tab never reaches ${name}`);
  await press(tab, "Enter");
}

test("the focus shows after every key of a game, its rematch and a tour of the cards", async (device) => {
  const tab = await device.open();
  for (const key of "Enter ArrowUp Enter ArrowLeft Enter ArrowDown Enter".split(" ")) await press(tab, key);
  assert.equal(await press(tab, "9"), "Play again");
  for (const key of ["Enter", "1", "4", "2", "5", "3"]) await press(tab, key);
  await tab.hasStatus("Player 2 won!");
  const tours = [
    ["Player 1, O"],
    ["Menu", "Play with: The computer"],
    ["Menu", "Files"],
    ["Menu", "Settings", "Language", "English"],
    ["Help", "Larger games", "How to play", "Keys"],
    ["Menu", "Watch again", "Stop watching"],
    ["Earlier sheets", "Bin"],
  ];
  for (const tour of tours) {
    for (const name of tour) await choose(tab, name);
    while (await tab.page.getByRole("dialog").count()) await press(tab, "Escape");
  }
});

test("Tab stays in a card, and Back closes it and not the site", async (device) => {
  const tab = await device.open();
  const cards = (/** @type {number} */ count) =>
    eventually(async () => assert.equal(await tab.page.getByRole("dialog").count(), count));
  await press(tab, "h");
  const names = [];
  for (let step = 0; step < 7; step++) names.push(await press(tab, "Tab"));
  assert.deepEqual(new Set(names), new Set(["Keys", "Close", "Larger games"]));
  await tab.page.evaluate(() => history.back());
  await cards(0);
  await tab.type("m");
  await cards(1);
  await tab.type("Escape");
  await eventually(async () => assert.equal(await tab.page.evaluate(() => history.state), null));
  assert.equal(tab.page.url(), device.host.address);
});

test("a name is typed in a real field and drawn by a finger, and stays as text", async (device) => {
  const tab = await device.open();
  await tab.tap(/^Player 1, O/);
  const [x, y] = await tab.middleOf(tab.page.getByRole("img", { name: /^Write your name/ }));
  await tab.mouse.draw([await tab.middleOf(tab.page.getByRole("textbox"))]);
  await tab.page.keyboard.type("<b>Zoë 5n");
  await tab.type("Backspace");
  await tab.finger.draw(Array.from({ length: 12 }, (_, step) => [x + 8 * step, y]));
  await tab.page.getByRole("img", { name: "Your name, as you drew it" }).waitFor({ state: "attached" });
  await tab.tap("Done");
  await tab.type("5");
  await tab.button("<b>Zoë 5, O: 0 wins").waitFor({ state: "attached" });
  assert.match(await tab.recording(), /"text":"<b>Zoë 5","ink":\[\[\[/);
});

test(
  "the page speaks the browser's language, and tells a finger to tap",
  async (device) => {
    const tab = await device.open();
    await tab.page.getByText("ou touche une case").waitFor({ state: "attached" });
    await tab.type("5");
    await tab.hasStatus("Au joueur 2\u00a0:");
    assert.equal(await tab.page.locator("html").getAttribute("lang"), "fr");
  },
  { locale: "fr-CA" },
);
