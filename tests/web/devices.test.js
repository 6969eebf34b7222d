// Pens, fingers and mice.

import assert from "node:assert/strict";

import { testsInChromium } from "./rig/browser.js";
import { replay } from "./rig/desktop.js";
import { BOARD, GAME, WON, cross, line, middleOf, ring } from "./rig/hand.js";
import { eventually } from "./rig/tab.js";

/**
 * @import { Device } from "./rig/browser.js"
 * @import { Point } from "./rig/hand.js"
 * @import { Tab } from "./rig/tab.js"
 * @typedef {{ type: string, clientX: number, clientY: number, buttons: number, pressure: number }} PenEvent
 */

const test = testsInChromium();

/** A stroke across the middle cell. */
const RUB = line([430, 390], [530, 390]);

/**
 * @param {Device} device
 * @returns {Promise<Tab>}
 */
async function withAMarkInTheMiddle(device) {
  const tab = await device.open();
  await tab.pen.draw(...BOARD, ring(middleOf(4)));
  await tab.shows("....O....");
  return tab;
}

/**
 * Plays pen events that the DevTools can't give, made in the page.
 *
 * @param {Tab} tab
 * @param {PenEvent[]} events
 */
async function inThePage(tab, events) {
  await tab.page.locator("canvas").evaluate((canvas, events) => {
    for (const event of events)
      canvas.dispatchEvent(new PointerEvent(event.type, { ...event, pointerType: "pen" }));
  }, events);
}

/** @type {(points: Point[], buttons: number, pressure?: number) => PenEvent[]} */
const moves = (points, buttons, pressure = 0.5) =>
  points.map(([clientX, clientY]) => ({ type: "pointermove", clientX, clientY, buttons, pressure }));

/** @type {(moves: PenEvent[]) => PenEvent[]} The same, from a landing to a lift. */
const pressed = ([first, ...rest]) => [
  { ...first, type: "pointerdown" },
  ...rest,
  { ...rest[rest.length - 1], type: "pointerup", buttons: 0, pressure: 0 },
];

for (const tool of /** @type {const} */ (["pen", "finger", "mouse"])) {
  test(`a whole game is drawn by ${tool}, and the desktop reads it the same`, async (device) => {
    const tab = await device.open();
    await tab[tool].draw(...GAME);
    await tab.hasStatus("Player 1 won!");
    await tab.shows(WON);
    const { cells, strokes, errors } = replay(await tab.recording());
    assert.deepEqual({ cells, strokes, errors }, { cells: WON, strokes: GAME.length, errors: [] });
    assert.deepEqual(new Set((await tab.strokes()).map((stroke) => stroke.tool)), new Set([tool]));
  });
}

test("a tap plays a cell, and the computer answers by itself", async (device) => {
  const tab = await device.open();
  await tab.tap("Menu", /The computer$/, /^Classic/);
  await tab.finger.draw([await tab.middleOf(tab.cells().nth(4))]);
  await tab.announces(/The computer played X/);
});

test("every sample between two frames is kept, with its pressure", async (device) => {
  const tab = await device.open(() =>
    addEventListener("pointermove", () => (document.body.dataset.moves += "+")),
  );
  await tab.pen.draw(ring([150, 300], 90, 120));
  const events = await tab.page.evaluate(() => document.body.dataset.moves?.split("+").length ?? 0);
  const [{ samples }] = await tab.strokes();
  assert(events < 100 && samples.length >= 120, `${samples.length} samples in ${events} events`);
  assert(Math.abs(samples[1][3] - 0.3) < 0.02 && Math.abs(samples[115][3] - 0.78) < 0.02, String(samples));
});

/** What Safari, or a page on plain HTTP, goes without. @type {Record<string, () => void>} */
const LACKS = {
  "coalesced samples": () => void Reflect.deleteProperty(PointerEvent.prototype, "getCoalescedEvents"),
  "pressure, which reads 0": () =>
    void Object.defineProperty(PointerEvent.prototype, "pressure", { get: () => 0 }),
  "any pressure field": () => void Reflect.deleteProperty(PointerEvent.prototype, "pressure"),
  "hover, or word of entering and leaving": () => {
    for (const type of /** @type {const} */ (["pointerenter", "pointerleave", "pointermove"])) {
      addEventListener(
        type,
        (event) => (type === "pointermove" && event.buttons) || event.stopPropagation(),
        true,
      );
    }
  },
  "an eraser or a side button": () => {
    const buttons = Object.getOwnPropertyDescriptor(MouseEvent.prototype, "buttons")?.get;
    Object.defineProperty(PointerEvent.prototype, "buttons", {
      get() {
        return buttons?.call(this) & 1;
      },
    });
  },
};

for (const [lack, remove] of Object.entries(LACKS)) {
  test(`a pen plays in a browser without ${lack}`, async (device) => {
    const tab = await device.open(remove);
    // One sample for each frame, as such a browser gives them.
    const [first, ...rest] = ring(await tab.middleOf(tab.cells().nth(4)), 50);
    await tab.pen.land(first);
    for (const point of rest) await tab.pen.move(point);
    await tab.pen.lift(rest[rest.length - 1]);
    await tab.shows("....O....");
    await tab.pen.draw(...cross(await tab.middleOf(tab.cells().nth(0))));
    await tab.shows("X...O....");
    await tab.pen.draw([await tab.middleOf(tab.button("Undo"))]);
    await tab.shows("....O....");
  });
}

test("a palm that lands before the pen, or while it hovers, leaves no ink and presses nothing", async (device) => {
  const tab = await device.open();
  await tab.mouse.draw(...BOARD);
  await tab.finger.trace(line(middleOf(8), [650, 560]));
  await tab.pen.draw(ring(middleOf(4)));
  await tab.finger.lift([650, 560]);
  await tab.shows("....O....");
  for (const palm of [[middleOf(2)], [await tab.middleOf(tab.button("Undo"))], ring(middleOf(6))]) {
    await tab.pen.hover(middleOf(0));
    await tab.finger.draw(palm);
  }
  await tab.pen.draw(...cross(middleOf(0)));
  await tab.shows("X...O....");
  assert.deepEqual((await tab.strokes()).map((stroke) => stroke.tool).slice(4), ["pen", "pen", "pen"]);
});

test("a touch that the system takes back leaves nothing", async (device) => {
  const tab = await device.open();
  await tab.finger.trace(ring([150, 300]));
  await tab.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await tab.type("5");
  await tab.shows("....O....");
  assert.deepEqual(await tab.strokes(), []);
});

test("the pen's eraser end rubs out", async (device) => {
  const tab = await withAMarkInTheMiddle(device);
  await inThePage(tab, pressed(moves(RUB, 32)));
  await tab.shows(".........");
});

test("the side button does nothing in the air, and rubs out once the tip lands", async (device) => {
  const tab = await withAMarkInTheMiddle(device);
  await tab.pen.send("mousePressed", RUB[0], "right", 2, 0);
  for (const point of RUB) await tab.pen.send("mouseMoved", point, "right", 2, 0);
  await tab.pen.send("mouseReleased", RUB[0], "right", 0, 0);
  // Android reports a pen that hovers with its button held as touching.
  await inThePage(tab, moves(RUB, 1));
  assert.equal((await tab.strokes()).length, 5);
  await tab.shows("....O....");

  await tab.pen.send("mousePressed", RUB[0], "right", 2, 0);
  await tab.pen.send("mousePressed", RUB[0], "left", 3, 0.5);
  for (const point of RUB) await tab.pen.send("mouseMoved", point, "left", 3, 0.5);
  await tab.pen.send("mouseReleased", RUB[8], "left", 2, 0);
  await tab.shows(".........");
});

test("the side button rubs out where it takes the tip's place, as on Windows", async (device) => {
  const tab = await withAMarkInTheMiddle(device);
  await inThePage(tab, pressed(moves(RUB, 2)));
  await tab.shows(".........");
});

test("the side button rubs out where it is told of only in the air, as on Android, and then the pen writes", async (device) => {
  const tab = await withAMarkInTheMiddle(device);
  const [inTheAir] = moves(RUB, 1, 0);
  await inThePage(tab, [inTheAir, { ...inTheAir, type: "pointerleave" }, ...pressed(moves(RUB, 1))]);
  await tab.shows(".........");
  // Some tablets send nothing at all between the two hovers.
  await inThePage(tab, [inTheAir, ...moves(RUB, 0, 0), ...pressed(moves(ring(middleOf(0)), 1))]);
  await tab.shows("O........");
});

test("an Apple Pencil's stroke is whole, though it reads 0 and hovers under another id meanwhile", async (device) => {
  const tab = await device.open();
  const tip = moves(ring([150, 300], 90, 40), 1).map((event, index) => ({
    ...event,
    pressure: index > 10 && index < 20 ? 0 : 0.3,
  }));
  const hover = ["pointermove", "pointerleave"].map((type) => ({
    ...tip[0],
    type,
    pointerId: 7,
    buttons: 0,
  }));
  await inThePage(tab, pressed([...tip.slice(0, 25), ...hover, ...tip.slice(25)]));
  await eventually(async () =>
    assert.deepEqual(
      (await tab.strokes()).map((stroke) => stroke.samples.length),
      [41],
    ),
  );
});

test("the right button rubs out, and opens no menu", async (device) => {
  const tab = await withAMarkInTheMiddle(device);
  await tab.page.evaluate(() => {
    addEventListener(
      "contextmenu",
      (event) => (document.body.dataset.menu = event.defaultPrevented ? "none" : "open"),
    );
  });
  await tab.mouse.send("mousePressed", RUB[0], "right", 2, 0.5);
  for (const point of RUB) await tab.mouse.send("mouseMoved", point, "right", 2, 0.5);
  await tab.mouse.send("mouseReleased", RUB[8], "right", 0, 0);
  await tab.shows(".........");
  assert.equal(await tab.page.locator("body").getAttribute("data-menu"), "none");
});

test("a stroke that leaves the page is one stroke, and hovering back adds nothing", async (device) => {
  const tab = await device.open();
  await tab.mouse.draw([...line([100, 300], [-60, 340]), ...line([-60, 360], [100, 400]), [-40, 500]]);
  await tab.mouse.hover([200, 600]);
  await tab.mouse.hover([300, 600]);
  assert.deepEqual(
    (await tab.strokes()).map((stroke) => stroke.samples.length),
    [19],
  );
});

test("the cursor shows what a press would do", async (device) => {
  const tab = await device.open();
  const cursor = () => tab.page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).cursor);
  await tab.pen.hover([100, 400]);
  await eventually(async () => assert.match(await cursor(), /^url/));
  await tab.pen.hover(await tab.middleOf(tab.button("Menu")));
  await eventually(async () => assert.equal(await cursor(), "pointer"));
});

test(
  "fingers never scroll, zoom or select",
  async (device) => {
    const tab = await device.open();
    await tab.devtools.send("Input.synthesizePinchGesture", {
      x: 480,
      y: 390,
      scaleFactor: 2,
      gestureSourceType: "touch",
    });
    await tab.finger.draw(line([100, 600], [100, 150]), [[60, 300]], [[60, 300]]);
    await tab.mouse.draw(line([900, 600], [300, 40]));
    const page = await tab.page.evaluate(() => [visualViewport?.scale, scrollY, String(getSelection())]);
    assert.deepEqual(page, [1, 0, ""]);
  },
  { isMobile: true },
);

test("two fingers, the wheel and the middle button move the paper, and never the page", async (device) => {
  const tab = await device.open();
  const corner = tab.button("Row 1, column 1: empty");
  const place = async () => (await corner.boundingBox()) ?? assert.fail("the cell has no place");
  const home = await place();
  /** @param {(box: typeof home) => boolean} isRight */
  const movedAndPutBack = async (isRight) => {
    await eventually(async () => assert(isRight(await place()), JSON.stringify([home, await place()])));
    assert.deepEqual(await tab.page.evaluate(() => [visualViewport?.scale, scrollX, scrollY]), [1, 0, 0]);
    await tab.tap("Whole sheet");
    await eventually(async () => assert.deepEqual(await place(), home));
  };

  for (let step = 0; step <= 10; step++) {
    const touchPoints = [-1, 1].map((id) => ({ id: id + 1, x: 480 + id * (100 + 5 * step), y: 390 }));
    await tab.devtools.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await tab.finger.lift([0, 0]);
  await movedAndPutBack(({ width }) => Math.abs(width - 1.5 * home.width) < 3);

  await tab.page.mouse.move(480, 390);
  await tab.page.mouse.wheel(30, -50);
  await movedAndPutBack(({ x, y }) => x < home.x - 10 && y > home.y + 20);

  await tab.page.keyboard.down("Control");
  await tab.page.mouse.wheel(0, -100);
  await tab.page.keyboard.up("Control");
  await movedAndPutBack(({ width }) => Math.abs(width - 1.25 * home.width) < 3);

  await tab.page.mouse.down({ button: "middle" });
  await tab.page.mouse.move(540, 390, { steps: 4 });
  await tab.page.mouse.up({ button: "middle" });
  await movedAndPutBack(({ x }) => Math.abs(x - home.x - 60) < 2);
  await tab.shows(".........");
});
