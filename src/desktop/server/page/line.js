// The line to the host. It comes back by itself after a cut, and keeps each act until the host has heard it.

/** @import { Act, Deed, Update } from "./wire.js" */

/** The host speaks at least every two seconds, and expects an answer. */
const SILENCE_MS = 6000;
const BEAT_MS = 1000;

/** The first and the longest wait before dialling again. */
const RETRY_MS = { first: 100, longest: 2000 };

/** The most acts that are on their way, the most that are kept, and the most samples in one. */
const MOST_SENT = 50;
const MOST_KEPT = 100;
const MOST_SAMPLES = 200;

/** The code of a closing frame whose reason names a farewell. */
const FAREWELL = 4000;

/**
 * @typedef {object} Listener
 * @property {() => { language: string, theme: string }} preferences
 * @property {(update: Update) => void} update
 * @property {() => void} loss Some ink never reached the sheet.
 * @property {(farewell: string | undefined, isFinal: boolean) => void} cut
 */

/**
 * A browser that blocks storage throws at any use of it. Its guest then only loses their seat on a reload.
 *
 * @param {"sessionStorage" | "localStorage"} store
 * @param {string} key
 * @param {string | number} [value]
 * @returns {string} What was there before.
 */
function stored(store, key, value) {
  try {
    const before = window[store].getItem(key) ?? "";
    if (value !== undefined) window[store].setItem(key, String(value));
    return before;
  } catch {
    return "";
  }
}

export class Line {
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Those that the host has not heard, oldest first. The first `#sent` are on their way. @type {Act[]} */
  #acts = [];
  #sent = 0;
  /** An act that was sent once may have been heard, so it must stay as it is. @type {WeakSet<Act>} */
  #wasSent = new WeakSet();
  #number = Number(stored("sessionStorage", "acts"));
  #losses = Number(stored("sessionStorage", "losses"));
  #token = stored("sessionStorage", "token");
  /** @type {number | null} */
  #sheet = null;
  #isWelcome = false;
  #resumes = false;
  #spoke = 0;
  #retry = RETRY_MS.first;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether too much is waiting for another stroke to be kept. */
  get isFull() {
    return this.#acts.length >= MOST_KEPT;
  }

  /** Drops any line that there is, and opens another. */
  dial() {
    this.#hangUp();
    const socket = new WebSocket(new URL("line", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => {
      const [secret, former] = [location.hash.slice(1), stored("localStorage", "token")];
      const who = { secret, token: this.#token, former, resumes: this.#resumes };
      this.#say({ hello: { ...who, ...this.#listener.preferences() } });
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.#lose(code === FAREWELL ? reason : undefined);
    this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
  }

  /**
   * @param {Deed} deed More of a stroke joins an act that is still waiting.
   * @returns {number} The number of the act that carries it.
   */
  act(deed) {
    const last = this.#acts[this.#acts.length - 1];
    const waiting = last && !this.#wasSent.has(last) && "ink" in last.deed ? last.deed.ink : undefined;
    if (waiting && waiting.samples.length < MOST_SAMPLES && "ink" in deed && !deed.ink.lands) {
      waiting.samples.push(...deed.ink.samples);
      waiting.ends = deed.ink.ends;
      return last.number;
    }
    this.#acts.push({ number: ++this.#number, sheet: this.#sheet, deed });
    if (!("ink" in deed) || deed.ink.lands || deed.ink.ends) stored("sessionStorage", "acts", this.#number);
    this.#flush();
    return this.#number;
  }

  /** @param {Update | "beat"} message */
  #hear(message) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
    if (message !== "beat") {
      if (message.token) this.#welcome(message.token, message.heard);
      const heard = this.#acts.filter((act) => act.number <= message.heard).length;
      this.#acts.splice(0, heard);
      this.#sent = Math.max(0, this.#sent - heard);
      this.#sheet = message.sheet;
      this.#listener.update(message);
      if (message.losses > this.#losses) this.#listener.loss();
      if (message.losses !== this.#losses)
        stored("sessionStorage", "losses", (this.#losses = message.losses));
      this.#flush();
    }
    if (this.#isWelcome && performance.now() - this.#spoke > BEAT_MS) this.#say("beat");
  }

  /**
   * @param {string} token
   * @param {number} heard
   */
  #welcome(token, heard) {
    if (!this.#resumes) {
      // What the page had not delivered before a reload went with it.
      if (token === this.#token && this.#number > heard) this.#listener.loss();
      // An act from before this first welcome was for no sheet, and its number would be given again.
      [this.#number, this.#acts] = [heard, []];
      stored("sessionStorage", "acts", heard);
    }
    [this.#token, this.#isWelcome, this.#resumes, this.#retry] = [token, true, true, RETRY_MS.first];
    stored("sessionStorage", "token", token);
    stored("localStorage", "token", token);
  }

  #flush() {
    while (this.#isWelcome && this.#sent < Math.min(this.#acts.length, MOST_SENT)) {
      const act = this.#acts[this.#sent++];
      this.#wasSent.add(act);
      this.#say({ act });
    }
  }

  /** @param {object | "beat"} message */
  #say(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#spoke = performance.now();
  }

  /** @param {string} [farewell] */
  #lose(farewell) {
    this.#hangUp();
    // A hello that came late is the network's doing.
    const isFinal = !!farewell && farewell !== "too-late";
    this.#listener.cut(farewell, isFinal);
    if (isFinal) return;
    this.#timer = setTimeout(() => this.dial(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, RETRY_MS.longest);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    [this.#socket, this.#isWelcome, this.#sent] = [undefined, false, 0];
  }
}
