// One thing at a time that waits for this player and is no move. It lies over the board, so a phone shows it too.

import { hasBeenAskedToKeepKey, requestToKeepKey } from "../club/key.js";
import { button, fill, h } from "../dom.js";
import { chooseBot } from "./menu.js";

/** @import { TablePage } from "./page.js" */

const LONGEST_TIMER_MS = 2 ** 30;

export class Callout {
  element = h("div", { class: "callout", role: "status" });
  shown = "";
  timer = 0;
  /** The deadline whose passing this player has chosen to overlook. */
  overlooked = 0;

  /** @param {TablePage} page */
  constructor(page) {
    this.page = page;
    page.screen.board.element.append(this.element);
  }

  show() {
    const left = (this.page.company.deadline ?? 0) - Date.now();
    clearTimeout(this.timer);
    if (left > 0)
      this.timer = setTimeout(() => this.page.company.showNotices(), Math.min(left + 500, LONGEST_TIMER_MS));
    const content = h("div", {}, this.content());
    if (content.innerHTML === this.shown) return;
    this.shown = content.innerHTML;
    fill(this.element, [...content.childNodes]);
  }

  /** @returns {Child} */
  content() {
    const { page } = this;
    const { view, company, connection } = page;
    if (page.replay && view.over && !page.endingShown)
      return [
        "The game is over. ",
        button("See the result", () => page.replay?.close(), { class: "primary" }),
      ];
    if (!view.seat || view.over) return null;
    if (page.replay)
      return (
        view.yours &&
        !page.replay.beganOnMyMove && [
          "It is your move. ",
          button("Go to the game", () => page.replay?.close(), { class: "primary" }),
        ]
      );
    const { deadline } = company;
    if (
      deadline &&
      deadline < Date.now() &&
      view.to_act !== view.seat &&
      Math.abs(deadline - this.overlooked) > 5000
    ) {
      const callTime = (/** @type {string | null} */ bot) => connection.ask("/timeout", { bot });
      return [
        `${view.titles[view.to_act ?? ""]} ran out of time. `,
        button("Claim the win", () => callTime(null), { class: "primary" }),
        button("Let a bot play on", () =>
          chooseBot(page, "It plays that side until the player is back.", callTime),
        ),
        button("Wait", () => ((this.overlooked = deadline), this.show())),
      ];
    }
    if (company.latest?.players.some(({ place, bot }) => bot && place === page.place) && !page.atOneScreen)
      return [
        "A bot has your seat. ",
        button("Take it back", () => connection.ask("/handover", { bot: null })),
      ];
    return (
      company.friends.some(({ person }) => person) &&
      !hasBeenAskedToKeepKey() &&
      requestToKeepKey(() => this.show())
    );
  }
}
