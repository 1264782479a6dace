// The scenario's text. An unseen copy lies behind it, line for line, and holds the numbers and the marks.

import { h } from "../dom.js";

export class Editor {
  lines = h("div", { class: "lines", "aria-hidden": "true" });

  /** @param {() => unknown} typed */
  constructor(typed) {
    this.area = h("textarea", {
      "aria-label": "The scenario's text",
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      oninput: () => (this.copy(), typed()),
    });
    this.element = h("div", { class: "editor" }, h("div", {}, this.lines, this.area));
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    this.area.value = text;
    this.copy();
  }

  copy() {
    const texts = this.text.split("\n");
    const rows = [...this.lines.children];
    for (const spare of rows.slice(texts.length)) spare.remove();
    texts.forEach((text, n) => {
      const row = rows[n] ?? this.lines.appendChild(h("div", { "data-line": n + 1 }));
      if (row.textContent !== text) row.textContent = text;
    });
    this.area.scrollTop = 0; // it scrolls itself for the moment in which it is too short
  }

  /**
   * @param {"mistake" | "caution" | "picked"} kind
   * @param {(number | null)[]} lines
   */
  mark(kind, lines) {
    for (const row of this.lines.querySelectorAll(`.${kind}`)) row.classList.remove(kind);
    for (const line of lines) this.lines.children[Number(line) - 1]?.classList.add(kind);
  }

  /** @param {number} line */
  reveal(line) {
    const row = /** @type {HTMLElement | undefined} */ (this.lines.children[line - 1]);
    const [top, { scrollTop, clientHeight }] = [row?.offsetTop ?? 0, this.element];
    if (top < scrollTop || top + (row?.offsetHeight ?? 0) > scrollTop + clientHeight)
      this.element.scrollTop = top - clientHeight / 3;
  }

  /** @param {number} line */
  goTo(line) {
    const start = this.text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.area.focus({ preventScroll: true });
    this.reveal(line);
  }
}
