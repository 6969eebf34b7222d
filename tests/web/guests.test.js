// Guests' pages in Chromium, against the desktop's program in a real window.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { end } from "./guests/desk.js";
import { Party } from "./guests/party.js";
import { listen, startNginx } from "./guests/proxies.js";
import { UNTRUSTED_NAME, launch } from "./rig/browser.js";
import { board, cross, line, ring } from "./rig/hand.js";
import { eventually } from "./rig/tab.js";

/**
 * @import { Phone } from "./guests/phone.js"
 * @import { Point } from "./rig/hand.js"
 */

const browser = launch();
after(async () => (await browser).close());

/** @type {(name: string, body: (party: Party) => Promise<void>) => void} */
const atAParty = (name, body) =>
  void test(name, { timeout: 300_000 }, async () => Party.with(await browser, {}, body));

/** @type {(party: Party, cells: string) => Promise<void>} */
const hostHas = (party, cells) => eventually(async () => assert.equal(party.desk.game().cells, cells));

/**
 * @param {Phone} phone
 * @param {"O" | "X"} mark
 * @param {number} cell
 * @returns {Promise<Point[][]>}
 */
async function markIn(phone, mark, cell) {
  const { middle, side } = await phone.cell(cell);
  return mark === "O" ? [ring(middle, 0.32 * side, 14)] : cross(middle, 0.3 * side, 4);
}

atAParty("two phones draw a game of Ultimate to its end, and play again", async (party) => {
  const [second, first] = [await party.join("Play"), await party.join("Play")];
  const { middle } = await first.cell(4);
  await first.finger.draw(...board(middle, 120), ...board(middle, 33));
  await second.has("#cells button", 81);
  const open = '#cells button[aria-label$=": empty"]';
  for (let move = 0; /move:/.test(await first.page.title()); move++) {
    const [phone, hand] = move % 2 ? [second, second.pen] : [first, first.finger];
    const cell = await phone.page.$eval(open, (it) => [...(it.parentElement?.children ?? [])].indexOf(it));
    await hand.draw(...(await markIn(phone, move % 2 ? "X" : "O", cell)));
    for (const it of [first, second]) await it.has('#cells button:not([aria-label*=": empty"])', move + 1);
  }
  assert.deepEqual(await first.picture(), await second.picture());
  await eventually(async () =>
    assert.equal(await second.page.title(), `Ink Tac Toe - ${party.desk.game().status}`),
  );
  await second.press("Play again");
  await first.has("#ink path", 0);
});

atAParty(
  "two people draw an X at the same moment, and each sees the other's as it is drawn",
  async (party) => {
    const [seated, other] = [await party.join("Play"), await party.join("Draw for both")];
    await other.pen.draw(...(await markIn(other, "O", 0)));
    await hostHas(party, "O........");
    const crosses = [await markIn(seated, "X", 4), await markIn(other, "X", 8)];
    await Promise.all([seated, other].map((phone, guest) => phone.pen.trace(crosses[guest][0])));
    for (const phone of [seated, other]) await phone.has("#others g", 1);
    await Promise.all([seated, other].map((phone, guest) => phone.pen.lift(crosses[guest][0][4])));
    await Promise.all([seated, other].map((phone, guest) => phone.pen.trace(crosses[guest][1])));
    await seated.pen.lift(crosses[0][1][4]);
    await hostHas(party, "O...X....");
    await other.pen.lift(crosses[1][1][4]);
    await other.shows("message", /It is O's turn/);
    await seated.shows("message", /^$/);
  },
);

atAParty("a guest who draws the other seat's mark is told, and costs no turn", async (party) => {
  const guest = await party.join("Play");
  await guest.finger.draw(...(await markIn(guest, "O", 4)));
  await guest.shows("message", /O is Player 1's mark/);
  await guest.has("#message svg", 1);
  await guest.shows("status", /Player 1's move:/);
});

atAParty("a reload in mid-stroke keeps the seat, and the half stroke once", async (party) => {
  const guest = await party.join("Play");
  const watcher = await party.join("Watch");
  await guest.pen.trace(line([20, 130], [120, 140]));
  await watcher.has("#others line", 9);
  await guest.page.reload();
  await guest.has("#ink path", 1);
  await guest.pen.lift([120, 140]);
  await guest.pen.draw(...(await markIn(guest, "X", 4)));
  await hostHas(party, "....X....");
  assert.equal(party.desk.strokes().length, 3);
});

atAParty("a key pressed before the page is let back in costs no stroke", async (party) => {
  const guest = await party.join("Play");
  await guest.page.addInitScript(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (/** @type {string} */ message) {
      WebSocket.prototype.send = send;
      dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
      this.send(message);
    };
  });
  await guest.page.reload();
  await guest.has("#cells button", 9);
  await guest.pen.draw(...(await markIn(guest, "X", 4)));
  await hostHas(party, "....X....");
});

atAParty("ink drawn while the network is gone arrives once it is back", async (party) => {
  const badLine = await party.badLine();
  const guest = await party.join("Play", badLine);
  badLine.isDown = true;
  await guest.pen.draw(...(await markIn(guest, "X", 4)));
  await guest.has("#own g", 2);
  await guest.shows("message", /Reconnecting/);
  badLine.isDown = false;
  await hostHas(party, "....X....");
  await guest.has("#own g", 0);
  await guest.shows("message", /^$/);
});

atAParty("ink that a reload took with it is announced", async (party) => {
  const badLine = await party.badLine();
  const guest = await party.join("Play", badLine);
  badLine.isDown = true;
  await guest.pen.draw(line([20, 130], [120, 140]));
  badLine.cut();
  badLine.isDown = false;
  // A page that is being left can't come back in the meantime.
  await guest.page.evaluate(() => (WebSocket.prototype.send = () => location.reload()));
  await guest.shows("message", /didn't reach the sheet/);
});

atAParty("20 cuts at random moments lose and double nothing", async (party) => {
  assert.ok((await party.surviveCuts(20)) > 4);
});

atAParty("when the host exits, its guests are told and the link is dead", async (party) => {
  const guest = await party.join("Play");
  await end(party.desk.program);
  await guest.shows("message", /invitation has ended/);
  await assert.rejects(guest.page.reload(), /CONNECTION_REFUSED/);
});

atAParty("a wrong link gets the page in the visitor's language, and nothing of the game", async (party) => {
  const guest = await party.join("Draw for both");
  await guest.finger.draw(...(await markIn(guest, "O", 4)));
  const visitor = await party.phone({ locale: "fr-CA" });
  await visitor.open(new URL(`#${"0".repeat(32)}`, party.desk.link));
  await visitor.shows("message", /Ce lien/);
  assert.deepEqual([await visitor.page.title(), await visitor.picture()], ["Ink Tac Toe", []]);
});

atAParty("a page of another site can't open the line, even with the secret", async (party) => {
  const site = createServer((_, response) => response.end("<title>Elsewhere</title>"));
  const phone = await party.phone();
  const opens = () =>
    phone.page.evaluate(
      (address) =>
        new Promise((resolve) =>
          Object.assign(new WebSocket(address), {
            onopen: () => resolve(true),
            onerror: () => resolve(false),
          }),
        ),
      `ws://${UNTRUSTED_NAME}:${party.desk.port}/line`,
    );
  await phone.open(party.desk.link, await listen(site.unref()));
  assert.equal(await opens(), false);
  await phone.open(party.desk.link);
  assert.equal(await opens(), true);
  site.close();
});

atAParty("a watcher's page that sends ink all the same changes nothing", async (party) => {
  const watcher = await party.phone();
  await watcher.page.routeWebSocket(/line/, (page) => {
    const host = page.connectToServer();
    host.onMessage((text) => page.send(String(text).replace('"takesInk":false', '"takesInk":true')));
  });
  await watcher.open(party.desk.link);
  await watcher.choose("Watch");
  await watcher.pen.draw(...(await markIn(watcher, "O", 4)));
  await watcher.shows("message", /didn't reach the sheet/);
  await watcher.has("#own g, #ink path", 0);
});

atAParty("a pen has pressure and an eraser, and the hand that holds it leaves nothing", async (party) => {
  const guest = await party.join("Draw for both");
  const palm = line([300, 640], [340, 660]);
  await guest.finger.trace(palm);
  await guest.has("#own g", 1);
  await guest.pen.draw(line([20, 130], [120, 140]));
  await guest.finger.lift(palm[8]);
  await guest.has("#ink path", 1);
  await guest.pen.send("mousePressed", [70, 120], "right", 2, 0.5);
  await guest.pen.send("mouseMoved", [70, 150], "right", 2, 0.5);
  await guest.pen.send("mouseReleased", [70, 150], "right", 0, 0);
  await guest.has("#ink path", 0);
  await guest.press("Undo");
  await guest.has("#ink path", 1);
  const strokes = party.desk.strokes();
  assert.deepEqual(
    strokes.map((stroke) => stroke.tool),
    ["pen", "eraser"],
  );
  assert.ok(strokes[0].samples[8][3] > strokes[0].samples[0][3] + 0.3);
});

atAParty(
  "two fingers zoom one guest's paper and leave no ink, and marks still land in their cells",
  async (party) => {
    const [guest, other] = [await party.join("Draw for both"), await party.join("Watch")];
    const { middle, side } = await guest.cell(4);
    const fingers = (/** @type {number} */ apart) =>
      [-apart, apart].map((off, id) => ({ id, x: middle[0] + off, y: middle[1] }));
    await guest.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    for (const apart of [50, 60, 70, 80]) {
      await guest.devtools.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: fingers(apart),
      });
    }
    await guest.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok(Math.abs((await guest.cell(4)).side / side - 2) < 0.05);
    assert.equal((await other.cell(4)).side, side);
    await guest.finger.draw(...(await markIn(guest, "O", 1)));
    await hostHas(party, ".O.......");
    assert.equal(party.desk.strokes().length, 1);
  },
);

atAParty("a game is played by keyboard alone, and a screen reader is told each move", async (party) => {
  const guest = await party.phone();
  await guest.open(party.desk.link);
  await guest.shows("spoken", /How will you/);
  for (const key of ["Tab", "Tab", "Enter"]) await guest.page.keyboard.press(key);
  await guest.has("#cells button:focus", 1);
  for (const key of ["Enter", "ArrowUp", "ArrowLeft", "ArrowLeft", " "]) await guest.page.keyboard.press(key);
  await hostHas(party, "X...O....");
  await guest.shows("spoken", /^X in row 1, column 1\. Player 1's move:/);
  await guest.page.getByRole("button", { name: "Row 2, column 2: O" }).waitFor({ state: "attached" });
});

atAParty("a guest plays over HTTPS through nginx, set up as the manual says", async (party) => {
  const nginx = await startNginx(party.desk.port, party.desk.home);
  try {
    const guest = await party.phone({ ignoreHTTPSErrors: true });
    await guest.page.goto(`https://${UNTRUSTED_NAME}:${nginx.port}/game/${party.desk.link.hash}`);
    await guest.choose("Play");
    await guest.pen.draw(...(await markIn(guest, "X", 4)));
    await hostHas(party, "....X....");
  } finally {
    await end(nginx.process);
  }
});
