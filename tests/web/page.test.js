// The page: its size, its appearance, the keyboard, screen readers and rest.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { testsInChromium } from "./rig/browser.js";
import { BOARD, cross, line, middleOf, ring } from "./rig/hand.js";
import { eventually } from "./rig/tab.js";
import { wakingsOf, watchWakings } from "./rig/wakings.js";

/** @import { Tab } from "./rig/tab.js" */

const test = testsInChromium();

/**
 * Waits until the canvas lies at this place, with one pixel for each of the screen's.
 *
 * @param {Tab} tab
 * @param {number[]} expected Left, top, width and height, in the screen's pixels.
 */
async function canvasLiesAt(tab, expected) {
  const measure = () =>
    tab.page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return [
        ...[x, y, width, height].map((length) => Math.round(length * devicePixelRatio)),
        canvas.width,
        canvas.height,
      ];
    });
  await eventually(async () => assert.deepEqual(await measure(), [...expected, ...expected.slice(2)]));
}

/**
 * @param {Tab} tab
 * @returns {Promise<string | null | undefined>}
 */
function focused(tab) {
  return tab.page.evaluate(() => document.querySelector("#mirror :focus")?.textContent);
}

for (const ratio of [1, 2, 2.625]) {
  test(
    `the canvas fills the page sharply at a ratio of ${ratio}, and ink lies under the pen`,
    async (device) => {
      const tab = await device.open();
      await canvasLiesAt(tab, [0, 0, Math.round(411 * ratio), Math.round(731 * ratio)]);
      await tab.pen.trace(line([60, 700], [200, 700]));
      await eventually(async () => assert((await tab.brightnessAt([130, 700])) < 150));
      assert((await tab.brightnessAt([130, 708])) > 220 && (await tab.brightnessAt([130, 692])) > 220);
    },
    { viewport: { width: 411, height: 731 }, deviceScaleFactor: ratio },
  );
}

test("the game keeps clear of a notch, and the pen still finds its place", async (device) => {
  const tab = await device.open();
  await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { top: 20, left: 44, right: 44, bottom: 24 },
  });
  await canvasLiesAt(tab, [66, 30, 1308, 954]);
  await tab.pen.trace(line([70, 630], [200, 630]));
  await eventually(async () => assert((await tab.brightnessAt([130, 630])) < 150));
});

test("a game goes on after the tablet is turned", async (device) => {
  const tab = await device.open();
  await tab.pen.draw(...BOARD, ring(middleOf(0)));
  await tab.shows("O........");
  await tab.page.setViewportSize({ width: 680, height: 960 });
  await canvasLiesAt(tab, [0, 0, 1020, 1440]);
  await tab.pen.draw(...cross(await tab.middleOf(tab.cells().nth(8))));
  await tab.shows("O.......X");
});

test("a page with no room at all keeps the game", async (device) => {
  const tab = await device.open();
  await tab.type("5");
  for (const [inset, place] of /** @type {const} */ ([
    ["50%", [720, 510, 0, 0]],
    ["0", [0, 0, 1440, 1020]],
  ])) {
    await tab.page.locator("main").evaluate((main, inset) => (main.style.inset = inset), inset);
    await canvasLiesAt(tab, [...place]);
  }
  await tab.shows("....O....");
  assert((await tab.brightnessAt([20, 650])) > 220);
});

test("it follows the system into the dark, and so does what surrounds it", async (device) => {
  const tab = await device.open();
  const surround = () => tab.page.locator('meta[name="theme-color"]').getAttribute("content");
  assert.match((await surround()) ?? "", /^#[c-f]/);
  await tab.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert((await tab.brightnessAt([20, 650])) < 80));
  assert.match((await surround()) ?? "", /^#[0-4]/);
});

test("the band turns to the side, and is there after a reload", async (device) => {
  const tab = await device.open();
  await tab.tap("Menu", "Settings", /Left$/, "Close");
  await tab.reload();
  const [x, y] = await tab.middleOf(tab.button("New game"));
  assert(x < 100 && y > 340, `${x}, ${y}`);
});

test("the keyboard plays a game, takes it back, and leaves the browser its own shortcuts", async (device) => {
  const tab = await device.open();
  await tab.type("1 4 2 Numpad5 3");
  await tab.hasStatus("Player 1 won!");
  await tab.type("Control+z Meta+z");
  await tab.shows("OO.X.....");
  await tab.page.evaluate(() =>
    addEventListener("keydown", (event) => (document.body.dataset.taken = `${event.defaultPrevented}`)),
  );
  for (const [key, isTaken] of [
    ["Control+y", true],
    ["Control+r", false],
    ["Control+Equal", false],
    ["Alt+n", false],
    ["Tab", false],
  ]) {
    await tab.type(String(key));
    assert.equal(await tab.page.locator("body").getAttribute("data-taken"), String(isTaken), String(key));
  }
});

test("Tab, the arrows and Enter move the real focus with the game's, and press once", async (device) => {
  const tab = await device.open();
  await tab.type("Tab");
  assert.equal(await focused(tab), await tab.cells().nth(0).textContent());
  await tab.type("ArrowRight ArrowDown Enter ArrowDown Space");
  await tab.shows("....O..X.");
  assert.equal(await focused(tab), await tab.cells().nth(7).textContent());
  await tab.type("Tab Tab");
  assert.equal(await focused(tab), "Undo");
  await tab.type("Enter");
  await tab.shows("....O....");
});

test("a screen reader finds real buttons and no Exit, presses them, and hears each move", async (device) => {
  const tab = await device.open();
  assert.equal(await tab.button("Exit").count(), 0);
  assert(await tab.button("Undo").isDisabled());
  await tab.cells().nth(4).dispatchEvent("click");
  await tab.announces(/O in .*Player 2's move:/);
  assert(await tab.button("Undo").isEnabled());

  await tab.button("Menu").dispatchEvent("click");
  await tab.button("Settings").dispatchEvent("click");
  const checking = tab.page
    .getByRole("dialog", { name: "Settings" })
    .getByRole("switch", { name: "Check handwriting" });
  assert.equal(await checking.isChecked(), false);
  assert.equal(await tab.cells().count(), 0, "what is behind a card is hidden");
  assert.equal(await tab.page.getByRole("button", { pressed: true }).count(), 2);
  assert(await focused(tab), "the focus goes into the card");
});

test("at rest there are no frames and no timers", async (device) => {
  const tab = await device.open(watchWakings);
  await tab.type("1 4 2 5 3");
  await tab.hasStatus("Player 1 won!");
  await eventually(async () => assert.equal((await wakingsOf(tab.page)).pending, 0));
  const before = await wakingsOf(tab.page);
  assert(before.frames > 0);
  await sleep(1500);
  assert.deepEqual(await wakingsOf(tab.page), before);
});

test("the settings' button goes to full screen", async (device) => {
  const tab = await device.open();
  await tab.tap("Menu", "Settings");
  await tab.finger.draw([await tab.middleOf(tab.button("Full screen"))]);
  await eventually(async () => assert(await tab.page.evaluate(() => document.fullscreenElement !== null)));
});

test("an iPad, where a downward stroke would leave it, is offered no full screen", async (device) => {
  await device.poseAsAnIpad();
  const tab = await device.open();
  await tab.tap("Menu", "Settings");
  await tab.page.getByRole("switch", { name: "Animations" }).waitFor();
  assert.equal(await tab.button("Full screen").count(), 0);
});

test(
  "the wheel turns the pages of a card that doesn't fit",
  async (device) => {
    const tab = await device.open();
    await tab.type("m");
    await tab.button(/3 by 3$/).waitFor();
    await tab.page.mouse.move(180, 180);
    await tab.page.mouse.wheel(0, 200);
    await tab.button(/3 by 3$/).waitFor({ state: "detached" });
  },
  { viewport: { width: 360, height: 360 } },
);
