// Where real dice and cards are tapped in: at the table, in the companion and in the calculator.

import { Refusal } from "./api.js";
import { button, closed, dialog, fill, h } from "./dom.js";

/** @typedef {{wanted: Wanted, faces: number[]}} Handful 0 stands for a face that has not been entered */

export class DicePad {
  /** @type {Handful[]} */
  handfuls = [];
  /** The die that the next tap is for. */
  place = 0;
  isBusy = false;
  element = h("div", { class: "pad" });

  /**
   * @param {(faces: number[] | null) => Promise<Wanted | null | undefined>} submit gives what is wanted next, if
   *   anything is. Null faces leave the rolling to the referee.
   * @param {{confirms?: boolean, shown?: (wanted: Wanted) => void}} [manner] one that `confirms` waits for “Done”
   */
  constructor(submit, { confirms = false, shown = () => {} } = {}) {
    this.submit = submit;
    this.confirms = confirms;
    this.shown = shown;
  }

  /** @param {Wanted} wanted */
  begin(wanted) {
    const [first] = this.handfuls;
    const isSame = first && JSON.stringify(first.wanted.dice) === JSON.stringify(wanted.dice);
    this.handfuls = [{ wanted, faces: isSame ? first.faces : wanted.dice.map(() => 0) }];
    this.show(this.handfuls[0].faces.indexOf(0));
  }

  get handful() {
    return this.handfuls[this.handfuls.length - 1];
  }

  /** @param {number} place -1 for none */
  show(place) {
    const { wanted, faces } = this.handful;
    const hadFocus = this.element.contains(document.activeElement) && document.activeElement?.textContent;
    this.place = place = place < 0 && faces.length === 1 ? 0 : place;
    this.shown(wanted);
    const slots = wanted.dice.map(({ sides, labels }, n) =>
      button(
        faces[n] ? (labels?.[faces[n] - 1] ?? String(faces[n])) : labels ? "?" : `d${sides}`,
        () => this.show(n),
        {
          class: `slot ${faces[n] ? "filled" : ""}`,
          "aria-label": `${labels ? "Card" : "Die"} ${n + 1}: ${faces[n] ? (labels?.[faces[n] - 1] ?? faces[n]) : "not entered"}`,
          "aria-current": n === place && "true",
          "data-repeats": true,
        },
      ),
    );
    const die = wanted.dice[place];
    const labels = die ? (die.labels ?? Array.from({ length: die.sides }, (_, n) => String(n + 1))) : [];
    const keys = labels.map((label, n) => button(label, () => this.enter(n + 1), { "data-repeats": true }));
    const isFull = !faces.includes(0);
    const isUntouched = this.handfuls.length === 1 && !faces.some(Boolean);
    fill(
      this.element,
      (slots.length > 1 || isFull) && h("div", { class: "slots" }, slots),
      h(
        "div",
        { class: die?.labels ? "faces words" : "faces", role: "group", "aria-label": "What it shows" },
        keys,
      ),
      isFull && slots.length > 1 && h("p", { class: "dim" }, "Tap any of them to correct it."),
      h(
        "div",
        { class: "row" },
        isFull && button("Done", () => this.send(), { class: "primary" }),
        isUntouched &&
          button(die?.labels ? "Draw for me" : "Roll for me", () => this.submit(null), { class: "primary" }),
        this.handfuls.length > 1 &&
          button("Back to the last roll", () => (this.handfuls.pop(), this.show(-1))),
      ),
    );
    const next = keys.find((key) => key.textContent === hadFocus) ?? keys[0];
    if (hadFocus)
      (this.element.querySelector(isFull ? ".primary" : "none") ?? next)
        ?.closest("button")
        ?.focus({ preventScroll: true });
  }

  /** @param {number} face */
  async enter(face) {
    if (this.isBusy) return;
    const { faces } = this.handful;
    const isCorrection = faces[this.place] > 0;
    faces[this.place] = face;
    this.show(faces.indexOf(0));
    if (!faces.includes(0) && !this.confirms && !isCorrection) await this.send();
  }

  async send() {
    this.isBusy = true;
    try {
      const wanted = await this.submit(this.handfuls.flatMap(({ faces }) => faces));
      if (!wanted) return;
      this.handfuls.push({ wanted, faces: wanted.dice.map(() => 0) });
      this.show(0);
    } finally {
      this.isBusy = false;
    }
  }
}

/** @param {unknown} error */
export function wantedIn(error) {
  if (error instanceof Refusal && error.wanted) return error.wanted;
  throw error;
}

/**
 * Makes a move, and asks for its dice if it has any. Gives null if the player backs out.
 * @template T
 * @param {(faces: number[] | null) => Promise<T>} attempt null faces leave the rolling to the table
 * @param {boolean} binding the move cannot be given up
 * @returns {Promise<T | null>}
 */
export async function withRealDice(attempt, binding) {
  /** @type {T | null} */
  let made = null;
  const submit = (/** @type {number[] | null} */ faces) =>
    attempt(faces).then((answer) => void (made = answer), wantedIn);
  const first = await submit([]);
  if (!first) return made;
  const [what, instruction] = [h("p", { class: "dim" }), h("p", { class: "instruction", role: "status" })];
  const shown = (/** @type {Wanted} */ wanted) => {
    fill(what, [wanted.whose && `${wanted.whose} to roll`, wanted.what].filter(Boolean).join(" · "));
    fill(instruction, wanted.instruction);
  };
  /** @type {DicePad} */
  const pad = new DicePad(async (faces) => (await submit(faces)) ?? void box.close(), {
    confirms: true,
    shown,
  });
  pad.begin(first);
  const stands =
    binding && h("p", { class: "dim" }, "This move now stands, since its dice can give away what is hidden.");
  const box = dialog("Real dice", what, instruction, pad.element, stands);
  await closed(box);
  return made;
}
