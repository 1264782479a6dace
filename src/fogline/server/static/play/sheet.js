// The side column. On a phone it is a sheet that slides up, with a tab for each pane and a mark for news.

import { button, h } from "../dom.js";

const TITLES = { log: "Log", forces: "Forces", odds: "Odds", chat: "Chat" };
const SWIPE_PX = 40;

/** @typedef {keyof typeof TITLES} Pane */

export class Sheet {
  /** @type {Pane} */
  pane = "log";
  /** Hears that another pane has come into sight. */
  opened = () => {};
  opener = button("Log", () => this.open(), {
    class: "opener phone-only",
    "aria-label": "Log, forces, odds and chat",
  });
  tabs = new Map(
    /** @type {Pane[]} */ (Object.keys(TITLES)).map((pane) => [
      pane,
      button(TITLES[pane], () => this.open(pane), { class: "quiet", "data-tab": pane }),
    ]),
  );

  /** @param {Child[]} content elements whose `data-pane` names their tab */
  constructor(...content) {
    const closer = button("×", () => this.close(), { class: "quiet", "aria-label": "Close the sheet" });
    const bar = h("div", { class: "tabs phone-only" }, [...this.tabs.values()], closer);
    this.element = h("aside", { "aria-label": "The state of play" }, bar, content);
    let pressedAt = 0;
    bar.addEventListener("touchstart", ({ touches }) => (pressedAt = touches[0].clientY), { passive: true });
    bar.addEventListener(
      "touchmove",
      ({ touches }) => touches[0].clientY > pressedAt + SWIPE_PX && this.close(),
      { passive: true },
    );
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && target.closest(".surface")) this.close();
    });
  }

  get isPhone() {
    return getComputedStyle(this.opener).display !== "none";
  }

  /** @param {Pane} pane */
  shows(pane) {
    return !this.isPhone || this.element.dataset.open === pane;
  }

  /** @param {Pane} [pane] */
  open(pane) {
    const chat = this.tabs.get("chat")?.matches(".news:not([hidden])");
    this.element.dataset.open = this.pane = pane ?? (chat ? "chat" : this.pane);
    for (const [each, tab] of this.tabs) tab.ariaCurrent = String(each === this.pane);
    this.flag(this.pane, false);
    this.opened();
  }

  close() {
    delete this.element.dataset.open;
  }

  /**
   * @param {Pane} pane
   * @param {boolean} news
   */
  flag(pane, news) {
    this.tabs.get(pane)?.classList.toggle("news", news && !this.shows(pane));
    this.opener.classList.toggle("news", Boolean(this.element.querySelector(".tabs .news:not([hidden])")));
  }
}
