// What floats beside a choice: its warning, its odds, the cards of what is there, and a button to confirm.

import { fill, h } from "../dom.js";
import { ruleButton } from "../manual.js";
import { factList, previewCard } from "../odds-parts.js";
import { stackAt } from "./aim.js";
import { middleOf } from "./shapes.js";

const MOST_CARDS = 4;

export class Peek {
  element = h("div", { class: "peek" });
  /** It has buttons, and stays until one is pressed or the board is. */
  pinned = false;
  hasCards = false;

  /**
   * @param {string} game
   * @param {HTMLElement} frame
   */
  constructor(game, frame) {
    this.game = game;
    this.frame = frame;
  }

  /** @param {Point} at */
  choiceAt(at) {
    return stackAt("data-action", at)[0] ?? null;
  }

  /**
   * @param {Point} at
   * @returns {InfoCard[]}
   */
  cardsAt(at) {
    const written = stackAt("data-card", at).map((shape) => shape.getAttribute("data-card") ?? "");
    return [...new Set(written)].slice(0, MOST_CARDS).map((card) => JSON.parse(card));
  }

  /**
   * @param {{near?: Element | Point | null, lead?: Child, warning?: string, previews?: Preview[],
   *   cards?: InfoCard[], buttons?: Child[]}} content
   */
  show({ near, lead, warning, previews = [], cards = [], buttons = [] }) {
    const { element, game } = this;
    [this.pinned, this.hasCards] = [buttons.length > 0, cards.length > 0];
    const parts = h(
      "div",
      { class: "parts", tabindex: this.pinned ? 0 : null },
      lead,
      warning && h("p", { class: "caution", role: "alert" }, warning),
      previews.length > 0 && this.odds(previews),
      cards.map((card) => infoCard(game, card)),
    );
    fill(element, parts.hasChildNodes() && parts, this.pinned && h("div", { class: "row" }, buttons));
    element.classList.toggle("pinned", this.pinned);
    if (!near) return;
    const [[x, y], frame] = [Array.isArray(near) ? near : middleOf(near), this.frame.getBoundingClientRect()];
    const below = y > frame.bottom;
    const onTheLeft = x < frame.x + frame.width / 2;
    element.classList.toggle("right", below || x > frame.right ? !onTheLeft : onTheLeft);
    element.classList.toggle("low", below);
  }

  /**
   * On a phone every headline comes before any detail, so that none is out of sight when the player confirms.
   * @param {Preview[]} previews
   */
  odds(previews) {
    const whole = previews.map((preview) => previewCard(this.game, preview));
    const detailed = previews.some(({ modifiers, bars }) => modifiers.length || bars.length);
    const more =
      detailed &&
      h(
        "details",
        {},
        h("summary", {}, "Modifiers and odds in full"),
        whole.map((card) => card.cloneNode(true)),
      );
    return [
      h("div", { class: "wide-only" }, whole),
      h("div", { class: "phone-only" }, headlines(previews), more),
    ];
  }
}

/** @param {Preview[]} previews */
export function headlines(previews) {
  return previews.map(({ title, headline }) =>
    h("div", { class: "headline" }, title && h("span", {}, `${title}: `), h("strong", {}, headline)),
  );
}

/**
 * @param {string} game
 * @param {InfoCard} card
 */
function infoCard(game, { title, facts, notes }) {
  const lines = notes.map(({ text, rule }) => h("p", {}, text, " ", rule && ruleButton(game, rule, "Rule")));
  return h("div", { class: "preview info" }, h("b", {}, title), facts.length > 0 && factList(facts), lines);
}
