// Files in and out, and that the browser and the desktop agree on them.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { testsInChromium } from "./rig/browser.js";
import { exported, replay } from "./rig/desktop.js";
import { WON } from "./rig/hand.js";
import { PROJECT } from "./rig/host.js";
import { eventually } from "./rig/tab.js";

const test = testsInChromium();

const FIXTURES = join(PROJECT, "fixtures");
const TIE = exported(readFileSync(join(FIXTURES, "version-1/tie.ttt")), "ttt").toString();

/** Runs in the page: a share sheet that notes what it is given, and ends as the page's `data-share` says. */
function offerAShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    const { dataset } = document.body;
    dataset.shared = data?.files?.map((file) => `${file.name} ${file.type}`).join();
    if (dataset.share) throw new DOMException("", dataset.share);
  };
}

test("each format is downloaded, and the desktop reads back the game", async (device) => {
  const tab = await device.open();
  await tab.type("1 4 2 5 3");
  await tab.shows(WON);
  const [png, svg, inkml, recording] = [
    await tab.download("PNG"),
    await tab.download("SVG"),
    await tab.download("InkML"),
    await tab.download("Recording"),
  ];
  assert.deepEqual(
    [png, svg, inkml, recording].map(({ name }) => name.replace(/\d{4}-\d\d-\d\d-\d{6}/, "DATE")),
    ["png", "svg", "inkml", "ttt"].map((extension) => `ink-tac-toe-DATE.${extension}`),
  );
  assert.deepEqual(
    png.bytes.subarray(0, 24),
    exported(recording.bytes, "png").subarray(0, 24),
    "a PNG of the same size",
  );
  assert.match(svg.bytes.toString(), /<svg[^]*<path[^]*<\/svg>/);
  assert.deepEqual([replay(inkml.bytes).cells, replay(recording.bytes).cells], [WON, WON]);
  await tab.announces(new RegExp(recording.name));
});

test("a touch laptop saves a file, though it has a share sheet", async (device) => {
  const tab = await device.open(offerAShareSheet);
  await tab.type("5");
  assert.equal(replay(await tab.recording()).cells, "....O....");
  assert.equal(await tab.page.locator("body").getAttribute("data-shared"), null);
});

test("an iPad uses its share sheet, and a download if that refuses the file", async (device) => {
  await device.poseAsAnIpad();
  const tab = await device.open(offerAShareSheet);
  const body = tab.page.locator("body");
  let downloads = 0;
  tab.page.on("download", () => (downloads += 1));
  await tab.type("5 Control+s");
  await eventually(async () =>
    assert.match((await body.getAttribute("data-shared")) ?? "", /\.png image\/png$/),
  );
  await body.evaluate((body) => (body.dataset.share = "AbortError"));
  await tab.type("Control+g");
  await eventually(async () =>
    assert.match((await body.getAttribute("data-shared")) ?? "", /\.svg image\/svg\+xml$/),
  );
  await body.evaluate((body) => (body.dataset.share = "NotAllowedError"));
  assert.equal(replay(await tab.recording()).cells, "....O....");
  assert.equal(downloads, 1);
});

test("a finger opens the picker, and a desktop's sheet comes back out unchanged", async (device) => {
  const tab = await device.open();
  await tab.tap("Menu");
  await tab.tap("Files");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.tap("Open a file")]);
  await picker.setFiles({ name: "tie.ttt", mimeType: "application/octet-stream", buffer: Buffer.from(TIE) });
  await tab.hasStatus("Game tied!");
  assert.equal(await tab.recording(), TIE);
});

test("InkML is opened by a drop", async (device) => {
  const tab = await device.open();
  await tab.drop("tie.inkml", exported(TIE, "inkml").toString());
  await tab.shows(replay(TIE).cells);
});

test("a damaged file is refused by line, its name stays text, and the game is kept", async (device) => {
  const tab = await device.open();
  await tab.type("5");
  await tab.drop("<img src=x>.ttt", TIE.replace("\n", "\nnonsense\n"));
  await tab.announces(/<img src=x>\.ttt.*line 2/);
  assert.equal(await tab.page.locator("img").count(), 0);
  await tab.shows("....O....");
});

test("the ink of every fixture gets the same rulings as on the desktop", async (device) => {
  const tab = await device.open();
  const fixtures = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ttt"),
  );
  assert(fixtures.length > 40);
  for (const [index, name] of fixtures.entries()) {
    const ink = inkOf(readFileSync(join(FIXTURES, name), "utf8"));
    await tab.drop(`${index}.ttt`, ink);
    await tab.announces(new RegExp(`Opened ${index}\\.ttt`));
    assert.equal(await tab.recording(), exported(ink, "ttt").toString(), name);
  }
});

/**
 * A recording's first sheet with only what a hand did there, so that every ruling is made afresh.
 *
 * @param {string} recording
 * @returns {string}
 */
function inkOf(recording) {
  const [header, ...records] = recording.split(/^\{"(?:sheet|new-game)"/m)[0].split("\n");
  const isByHand = (/** @type {string} */ record) =>
    /^\{"(stroke|click)"/.test(record) && !record.includes('"app"');
  return [header, ...records.filter(isByHand), ""].join("\n");
}
