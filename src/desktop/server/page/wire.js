// What the page and the host say to each other. `src/guests/wire.rs` says what each field means.
// It holds only types, and is not served.

/**
 * @typedef {[left: number, top: number, right: number, bottom: number]} Rect On the page.
 * @typedef {[x: number, y: number, ms: number, pressure: number | null]} Sample
 * @typedef {[x: number, y: number, radius: number]} Knot
 * @typedef {"pen" | "touch" | "mouse" | "eraser"} Tip
 * @typedef {{ lands?: { tip: Tip, pixel: number }, samples: Sample[], ends?: "lift" | "withdraw" }} Ink
 * @typedef {{ ink: Ink } | { cell: number } | { press: string }} Deed
 * @typedef {{ number: number, sheet: number | null, deed: Deed }} Act
 * @typedef {{ button: string, words: string, isEnabled: boolean }} Offer
 * @typedef {{ mark: string, name: string, ink: string, wins: number, label: string, isLit: boolean }} Chip
 * @typedef {{ label: string, rect: Rect, isEnabled: boolean }} Square
 *
 * @typedef {object} Panel
 * @property {string} title
 * @property {string} status
 * @property {string} prompt
 * @property {Chip[]} chips
 * @property {string} ties
 * @property {string} message
 * @property {boolean} isWarning
 * @property {string} spoken
 * @property {number | null} spokenId
 * @property {Offer[]} offers
 * @property {Offer[]} tools
 * @property {Square[]} cells
 * @property {number} columns
 * @property {Rect | null} board
 * @property {Rect | null} latest
 * @property {boolean} takesInk
 * @property {string | null} due
 *
 * @typedef {object} Update
 * @property {string} [token]
 * @property {number | null} sheet
 * @property {number} heard
 * @property {number} settled
 * @property {number} losses
 * @property {[colour: string, outline: string][]} [cues]
 * @property {[id: number, isUnder: boolean, colour: string, outline: string][]} [put]
 * @property {number[]} [drop]
 * @property {[name: number, colour: string, knots: Knot[]][]} [wet]
 * @property {number[]} [dried]
 * @property {Panel} [panel]
 *
 * @typedef {Record<string, string>} Words
 * @typedef {{ words: Record<string, Words>, themes: Record<string, Record<string, string>> }} Look
 */

export {};
