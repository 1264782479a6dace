// A game's manual, and one rule of it in a pop-up.

import { gameOf, manualOf } from "./api.js";
import { button, dialog, h, siteHeader } from "./dom.js";

/**
 * Text that opens its rule.
 * @param {string} game
 * @param {string | undefined} rule
 * @param {Child} label
 */
export function ruleButton(game, rule, label) {
  return rule ? button(label, () => showRule(game, rule), { class: "rule" }) : label;
}

/**
 * @param {string} source
 * @param {Manual} manual
 */
function sourceTag(source, manual) {
  return h("span", { class: `tag ${source}`, title: manual.sources[source] }, source);
}

/**
 * The manual as elements, with each rule's id as its anchor.
 * @param {Manual} manual
 */
function typeset(manual) {
  const article = h("article", { class: "manual" });
  article.innerHTML = manual.html; // the game's own manual, rendered with raw HTML switched off
  const sources = new Map(manual.rules.map(({ id, source }) => [id, source]));
  for (const code of article.querySelectorAll("li > code:first-child, li > p > code:first-child")) {
    const [id, item, after] = [code.textContent ?? "", code.closest("li"), code.nextSibling];
    const source = sources.get(id);
    if (!source || !item || !after) continue;
    after.textContent = after.textContent?.replace(` (${source})`, "") ?? "";
    item.id = id;
    code.replaceWith(h("div", { class: "rule-id" }, sourceTag(source, manual), h("code", {}, id)));
  }
  return article;
}

/**
 * @param {string} game
 * @param {string} id
 */
async function showRule(game, id) {
  const manual = await manualOf(game);
  const rule = manual.rules.find((each) => each.id === id);
  const written = typeset(manual).querySelector(`[id="${CSS.escape(id)}"]`);
  dialog(
    "The rule",
    h("div", {}, written ? [...written.childNodes] : `The manual no longer has the rule ${id}.`),
    rule && h("p", { class: "dim" }, manual.sources[rule.source]),
    h("a", { href: `/rules/${game}#${id}`, target: "_blank" }, "Read it in the manual"),
  );
}

/** @param {string} id */
export async function showManual(id) {
  const [game, manual] = await Promise.all([gameOf(id), manualOf(id)]);
  document.title = `${game.title}: rules · fogline`;
  const article = typeset(manual);
  const contents = [...article.querySelectorAll("h2")].map((heading, number) => {
    heading.id = `part-${number + 1}`;
    return h("a", { href: `#${heading.id}` }, heading.textContent);
  });
  const key = Object.entries(manual.sources).map(([source, meaning]) =>
    h("p", {}, sourceTag(source, manual), meaning),
  );
  const aside = h(
    "nav",
    { class: "contents", "aria-label": "Contents" },
    contents,
    h("div", { class: "dim" }, key),
  );
  document.body.replaceChildren(siteHeader(), h("main", { class: "page with-contents" }, article, aside));
  if (location.hash) location.replace(location.hash);
}
