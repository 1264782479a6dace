// A game's manual, and one rule of it in a pop-up.

import { gameOf, manualOf } from "./api.js";
import { button, dialog, fill, h, siteHeader } from "./dom.js";
import { HOUSE_RULES, changeInWords, changedOptions, playAsAddressed, rulesAddress } from "./variant.js";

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
 * What this match changes in a rule, and which of its numbers a house rule could change.
 * @param {Game} game
 * @param {string} rule
 */
function optionNotes(game, rule) {
  const changed = changedOptions(game);
  return game.options.flatMap((option) => {
    if (option.rule !== rule) return [];
    if (changed.includes(option))
      return [h("p", { class: "changed" }, h("b", {}, "In this game. "), changeInWords(option), ".")];
    const range = `A house rule can set “${option.label}” from ${option.low} to ${option.high}.`;
    return option.group === HOUSE_RULES ? [h("small", {}, range)] : [];
  });
}

/** @param {Game} game */
function changeList(game) {
  const items = changedOptions(game).map((option) =>
    h(
      "li",
      {},
      option.rule ? h("a", { href: `#${option.rule}` }, changeInWords(option)) : changeInWords(option),
    ),
  );
  return (
    items.length > 0 && h("div", { class: "changed" }, h("b", {}, "Changed in this game"), h("ul", {}, items))
  );
}

/**
 * The manual as elements. Rules are headed and cited by their titles, and options by their labels.
 * @param {Game} game
 * @param {Manual} manual
 */
function typeset(game, manual) {
  const article = h("article", { class: "manual" });
  article.innerHTML = manual.html; // the game's own manual, rendered with raw HTML switched off
  const rules = new Map(manual.rules.map((rule) => [rule.id, rule]));
  for (const code of article.querySelectorAll("li > code:first-child, li > p > code:first-child")) {
    const [rule, item, after] = [rules.get(code.textContent ?? ""), code.closest("li"), code.nextSibling];
    if (!rule || !item || !after) continue;
    after.textContent = after.textContent?.replace(` (${rule.source})`, "") ?? "";
    if (rule.title) code.nextElementSibling?.remove();
    code.remove();
    item.id = rule.id;
    const title = h("b", { title: rule.id }, rule.title || rule.id);
    item.prepend(h("div", { class: "rule-title" }, title, sourceTag(rule.source, manual)));
    item.append(...optionNotes(game, rule.id));
  }
  for (const code of article.querySelectorAll("code")) {
    const name = code.textContent ?? "";
    const [rule, option] = [rules.get(name), game.options.find((each) => each.name === name)];
    if (rule) code.replaceWith(h("a", { href: `#${name}` }, rule.title || name));
    else if (option) code.replaceWith(h("i", { title: name }, `“${option.label}”`));
  }
  for (const table of article.querySelectorAll("table")) {
    const frame = h("div", { class: "wide", tabindex: 0 });
    table.replaceWith(frame);
    frame.append(table);
  }
  return article;
}

/**
 * The pop-up has the rule's own table, or else those of the rules that it cites.
 * @param {string} game
 * @param {string} id
 */
async function showRule(game, id) {
  const [described, manual] = await Promise.all([gameOf(game), manualOf(game)]);
  const article = typeset(described, manual);
  const find = (/** @type {string} */ wanted) => article.querySelector(`[id="${CSS.escape(wanted)}"]`);
  const [rule, written] = [manual.rules.find((each) => each.id === id), find(id)];
  if (!rule || !written) return dialog("The rule", `The manual no longer has the rule ${id}.`);
  written.querySelector(".rule-title")?.remove();
  const links = [...written.querySelectorAll("a")].filter(({ hash }) => hash && find(hash.slice(1)));
  const cited = links.map(({ hash }) => hash.slice(1));
  const tables = written.querySelector("table")
    ? []
    : cited.map((each) => find(each)?.querySelector(".wide"));
  links.forEach((link, n) =>
    link.replaceWith(...h("i", {}, ruleButton(game, cited[n], link.text)).childNodes),
  );
  return dialog(
    rule.title || "The rule",
    h("div", { class: "manual" }, [...written.childNodes], tables),
    h("p", { class: "dim" }, sourceTag(rule.source, manual), " ", manual.sources[rule.source]),
    h("a", { href: `${rulesAddress(described)}#${id}`, target: "_blank" }, "Read it in the manual"),
  );
}

/**
 * Leaves on show the rules and paragraphs that hold every word, with their headings, and counts them.
 * @param {HTMLElement} article
 * @param {string} typed
 */
function keepMatches(article, typed) {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  /** @type {HTMLElement | undefined} */
  let heading;
  let found = 0;
  for (const part of article.querySelectorAll(":scope > :not(h1, ul), :scope > ul > li")) {
    if (!(part instanceof HTMLElement)) continue;
    const text = `${part.id} ${part.textContent}`.toLowerCase();
    if (part.tagName === "H2") heading = part;
    part.hidden = part === heading ? words.length > 0 : !words.every((word) => text.includes(word));
    if (part.hidden || part === heading) continue;
    found += 1;
    if (heading) heading.hidden = false;
  }
  return found;
}

/** @param {string} id */
export async function showManual(id) {
  const [game, manual] = await Promise.all([gameOf(id), manualOf(id)]);
  document.title = `${game.title}: rules · fogline`;
  playAsAddressed(game);
  const article = typeset(game, manual);
  const links = [...article.querySelectorAll("h2")].map((heading, number) => {
    heading.id = `part-${number + 1}`;
    return h("a", { href: `#${heading.id}` }, heading.textContent);
  });
  const key = Object.entries(manual.sources).map(([source, meaning]) =>
    h("p", {}, sourceTag(source, manual), meaning),
  );
  const contents = h("div", {}, changeList(game), h("div", { class: "parts" }, links));
  contents.append(h("details", { class: "dim" }, h("summary", {}, "Where each rule comes from"), key));
  const count = h("p", { class: "dim", role: "status" });
  const search = () => {
    const [found, searching] = [keepMatches(article, typed.value), Boolean(typed.value.trim())];
    fill(count, searching && (found ? `${found} found.` : "Nothing in the manual has all of those words."));
    contents.hidden = searching;
  };
  const label = "Search the rules";
  const typed = h("input", { type: "search", placeholder: label, "aria-label": label, oninput: search });
  // A link must not lead to a rule that the search has hidden.
  article.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) ((typed.value = ""), search());
  });
  const nav = h("nav", { class: "contents", "aria-label": "Contents" }, typed, count, contents);
  const top = h("a", { href: "#top", class: "button to-top" }, "↑ Search and contents");
  document.body.replaceChildren(siteHeader(), h("main", { class: "page with-contents" }, nav, article, top));
  if (location.hash) location.replace(location.hash);
}
