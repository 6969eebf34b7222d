// A guest's page. It knows no rule: it draws its own wet ink at once, sends the host what its pointer does,
// and shows the shapes, words and buttons that it is sent.

import { Camera } from "./camera.js";
import { Contacts } from "./contacts.js";
import { Line } from "./line.js";
import { ARROWS, Controls, byId } from "./panel.js";
import { Paper } from "./paper.js";

/**
 * @import { Point } from "./camera.js"
 * @import { Spot } from "./contacts.js"
 * @import { Deed, Look, Panel, Sample, Tip, Update } from "./wire.js"
 */

/** A line that is back within this time is not worth a word. */
const GRACE_MS = 700;

/** How far a key pans, as a share of the paper's shorter side, and how many times it zooms. */
const KEY = { pan: 0.2, zoom: 1.25 };

/** After these farewells the same link lets a guest in again. */
const MAY_RETURN = /^(too-|unreadable|elsewhere|full)/;

const THEMES = { "high-contrast": "(prefers-contrast: more)", dark: "(prefers-color-scheme: dark)" };

/** @type {Look} */
const look = await (await fetch("look.json")).json();
const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in look.words) ?? "en";
const words = look.words[language];

/** @type {Panel | undefined} */
let panel;
/** @type {Update["sheet"] | undefined} */
let sheet;
/** The name of the page's own words that stand before the host's. @type {string | undefined} */
let trouble = "connecting";
let [hasEnded, hasLostInk, isErasing, graceTimer] = [false, false, false, 0];
/** What the contact does, and where it was. @type {{ does: "draw" | "pan", place: Point } | undefined} */
let contact;
/** The move that the camera has shown. */
let followed = "";

const paper = new Paper();
const camera = new Camera(byId("paper"), (scale, origin) => {
  paper.place(scale, origin);
  controls.place(scale, origin);
});
const controls = new Controls({
  press,
  click: (cell) => act({ cell }),
  reveal: (part) => camera.reveal(part),
});
const contacts = new Contacts(byId("paper"), {
  land,
  drag,
  end,
  move: (...motion) => camera.move(...motion),
});
const line = new Line({ preferences: () => ({ language, theme: adoptTheme() }), update, loss, cut });

document.documentElement.lang = language;
byId("cells").setAttribute("aria-label", words.board);
new ResizeObserver(() => camera.resize(panel?.board ?? null)).observe(byId("paper"));
Object.values(THEMES).forEach((query) => (matchMedia(query).onchange = () => hasEnded || line.dial()));
// A new link to the same host differs only in its fragment, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", onKey);
adoptTheme();
showSlip();
line.dial();

/** @returns {string} The theme's name. */
function adoptTheme() {
  const theme = Object.entries(THEMES).find(([, query]) => matchMedia(query).matches)?.[0] ?? "light";
  for (const [name, colour] of Object.entries(look.themes[theme])) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  return theme;
}

/** @param {Update} news */
function update(news) {
  const isNewSheet = news.sheet !== sheet;
  sheet = news.sheet;
  if (isNewSheet || news.token) paper.clear();
  paper.follow(news);
  if (!news.panel) return;
  clearTimeout(graceTimer);
  [panel, trouble, graceTimer] = [news.panel, undefined, 0];
  controls.showGame(panel);
  showSlip();
  if (isNewSheet) camera.fit(panel.board);
  followGame();
}

/** Shows a new board or move that is out of sight, but never under a pen. */
function followGame() {
  const news = JSON.stringify([panel?.board, panel?.latest]);
  if (contacts.isBusy || news === followed) return;
  followed = news;
  const part = camera.isGuests ? panel?.latest : panel?.board;
  if (part) camera.reveal(part);
}

function loss() {
  hasLostInk = true;
  showSlip();
}

/**
 * @param {string | undefined} farewell
 * @param {boolean} isFinal
 */
function cut(farewell, isFinal) {
  const say = () => {
    trouble = farewell ?? (panel ? "reconnecting" : "connecting");
    showSlip();
  };
  if (!isFinal) return void (graceTimer ||= setTimeout(say, GRACE_MS));
  clearTimeout(graceTimer);
  hasEnded = true;
  say();
}

function showSlip() {
  const own = [trouble, hasLostInk && "lost"].flatMap((name) => (name ? [words[name]] : [])).join(" ");
  const eraser =
    panel?.takesInk && !hasEnded ? [{ button: "eraser", words: words.eraser, isOn: isErasing }] : [];
  const whole = panel?.board ? [{ button: "whole", words: words.whole }] : [];
  const back = MAY_RETURN.test(trouble ?? "") ? [{ button: "return", words: words.return }] : [];
  controls.showSlip({
    message: own || (panel?.message ?? ""),
    isWarning: own ? trouble !== "connecting" : !!panel?.isWarning,
    spoken: own || (panel?.spoken ?? ""),
    spokenId: own ? null : (panel?.spokenId ?? null),
    offers: hasEnded ? back : trouble ? [] : (panel?.offers ?? []),
    tools: [...(hasEnded ? [] : (panel?.tools ?? [])), ...eraser, ...whole],
  });
}

/** @param {string} button */
function press(button) {
  if (button === "return") location.reload();
  else if (button === "whole") showWhole();
  else if (button === "eraser") isErasing = !isErasing;
  else act({ press: button });
  showSlip();
}

/** Where the whole sheet shows already, it goes back to the game in play. */
function showWhole() {
  const [board, all] = [panel?.board ?? null, paper.bounds()];
  const wasWhole = !camera.isGuests && all && camera.sees(all);
  camera.fit(board);
  if (all && !wasWhole) camera.reveal(all);
}

/**
 * Begins something new, unless too much is waiting for the line.
 *
 * @param {Deed} deed
 * @returns {boolean}
 */
function act(deed) {
  const isTaken = !line.isFull && !hasEnded;
  if (isTaken) line.act(deed);
  if (hasLostInk !== line.isFull) {
    hasLostInk = line.isFull;
    showSlip();
  }
  return isTaken;
}

/** @type {(spot: Spot) => Sample} */
function sampleOf({ place, at, pressure }) {
  const [x, y] = camera.toPage(place).map((value) => Math.round(value * 100) / 100);
  return [x, y, Math.round(at) >>> 0, pressure === null ? null : Math.round(pressure * 1000) / 1000];
}

/**
 * @param {Tip} tip
 * @param {Spot} spot
 */
function land(tip, spot) {
  const sample = sampleOf(spot);
  const lands = { tip: isErasing ? "eraser" : tip, pixel: 1 / camera.scale };
  if (!panel?.takesInk || hasEnded) return void (contact = { does: "pan", place: spot.place });
  if (!act({ ink: { lands, samples: [sample] } })) return;
  contact = { does: "draw", place: spot.place };
  const [[x, y, , pressure], [left, top, right, bottom]] = [sample, panel.board ?? [0, 0, 0, 0]];
  const due = left < x && x < right && top < y && y < bottom ? panel.due : null;
  paper.begin(lands.tip === "eraser" ? "none" : `var(--${due?.toLowerCase() ?? "ink"})`);
  paper.extend([x, y], pressure);
}

/** @param {Spot} spot */
function drag(spot) {
  if (contact?.does === "draw") {
    const sample = sampleOf(spot);
    paper.extend([sample[0], sample[1]], sample[3]);
    line.act({ ink: { samples: [sample] } });
  } else if (contact) {
    camera.move(contact.place, spot.place, 1);
    contact.place = spot.place;
  }
}

/** @param {"lift" | "withdraw"} ends */
function end(ends) {
  if (contact?.does === "draw") {
    const number = line.act({ ink: { samples: [], ends } });
    if (ends === "lift") paper.lift(number);
    else paper.withdraw();
  }
  contact = undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { left, top, width, height } = byId("paper").getBoundingClientRect();
  const [x, y, step] = [left + width / 2, top + height / 2, KEY.pan * Math.min(width, height)];
  const [heading, hasCommand] = [event.shiftKey && ARROWS[event.key], event.ctrlKey || event.metaKey];
  const zoom = { "+": KEY.zoom, "=": KEY.zoom, "-": 1 / KEY.zoom }[event.key];
  if (contacts.isBusy) return;
  if (heading) camera.move([x, y], [x - step * heading[0], y - step * heading[1]], 1);
  else if (zoom && !hasCommand) camera.move([x, y], [x, y], zoom);
  else if (hasCommand && event.key === "z" && !event.shiftKey) press("undo");
  else return;
  event.preventDefault();
}
