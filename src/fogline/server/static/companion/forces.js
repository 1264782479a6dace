// The two forces: each piece at a glance, and a form to add or change one.

import { choiceFor, control } from "../controls.js";
import { button, dialog, fill, h } from "../dom.js";

/** @import { CompanionPage } from "./page.js" */

/**
 * @param {CompanionPage} page
 * @param {Piece[]} pieces
 * @param {(piece: Piece) => unknown} chosen
 * @param {(side: number) => Child} [after]
 */
export function pieceLists({ sitting, statuses }, pieces, chosen, after) {
  const card = (/** @type {Piece} */ piece) => {
    const { about, flags, is_out: isOut, owes } = statuses[piece.id];
    const tags = flags.map((flag) => h("span", { class: "tag" }, flag));
    const due = owes.length > 0 && h("span", { class: "tag due" }, "roll due");
    return button([h("b", {}, piece.name), h("small", {}, about), tags, due], () => chosen(piece), {
      class: `piece ${isOut ? "out" : ""}`,
    });
  };
  const lists = sitting.sides.map((title, side) => {
    const own = pieces.filter((piece) => piece.side === side);
    return (
      (own.length > 0 || after) &&
      h("div", { class: `force side-${side}` }, h("h3", {}, title), own.map(card), after?.(side))
    );
  });
  return h("div", { class: "forces" }, lists);
}

/** @param {CompanionPage} page */
export function forcesPane(page) {
  const add = (/** @type {number} */ side) =>
    button("Add", () => offerTemplates(page, side), { "aria-label": `Add to ${page.sitting.sides[side]}` });
  return pieceLists(page, page.sitting.pieces, (piece) => editPiece(page, piece.id), add);
}

/**
 * @param {CompanionPage} page
 * @param {number} side
 */
function offerTemplates(page, side) {
  const add = async (/** @type {string} */ title, /** @type {Values} */ values) => {
    const id = Math.random().toString(36).slice(2, 8);
    box.close();
    await page.edit(({ pieces }) => {
      const alike = pieces.filter(({ name }) => name.startsWith(title)).length;
      pieces.push({ id, side, name: alike ? `${title} ${alike + 1}` : title, values, marks: {} });
    });
    editPiece(page, id);
  };
  const choices = Object.entries(page.aid.templates).map(([title, values]) =>
    button(title, () => add(title, values)),
  );
  const box = dialog(
    `Add to ${page.sitting.sides[side]}`,
    h("p", { class: "dim" }, "Start from the nearest, and change it as you like."),
    h("div", { class: "deeds" }, choices),
  );
}

/**
 * @param {CompanionPage} page
 * @param {string} id
 */
function editPiece(page, id) {
  const find = (/** @type {Sitting} */ { pieces }) =>
    /** @type {Piece} */ (pieces.find((piece) => piece.id === id));
  const [common, rare] = [h("div"), h("div")];
  const show = () => {
    const { values } = find(page.sitting);
    const shown = Object.fromEntries(
      page.aid.traits.map(({ name, default: usual }) => [name, values[name] ?? usual]),
    );
    const controlOf = (/** @type {Setting} */ trait) =>
      control(trait, shown[trait.name], async (value) => {
        shown[trait.name] = value;
        await page.edit((sitting) => (find(sitting).values[trait.name] = value), {
          changed: [id, trait.name],
        });
        const now = find(page.sitting).values;
        if (
          page.aid.traits.some(
            (each) => each !== trait && (now[each.name] ?? each.default) !== shown[each.name],
          )
        )
          show();
      });
    fill(common, page.aid.traits.filter((trait) => !trait.rare).map(controlOf));
    fill(rare, page.aid.traits.filter((trait) => trait.rare).map(controlOf));
  };
  const { name, side } = find(page.sitting);
  const rename = () =>
    typed.value.trim() && page.edit((sitting) => (find(sitting).name = typed.value.trim()));
  /** @type {HTMLInputElement} */
  const typed = h("input", {
    id: "piece-name",
    value: name,
    maxlength: 40,
    autocomplete: "off",
    oninput: rename,
  });
  const remove = () => (
    box.close(),
    page.edit((sitting) => (sitting.pieces = sitting.pieces.filter((piece) => piece.id !== id)))
  );
  const move = (/** @type {number} */ to) => page.edit((sitting) => (find(sitting).side = to));
  show();
  const box = dialog(
    `This ${page.aid.noun}`,
    h("div", { class: "setting" }, h("label", { for: "piece-name" }, "Name"), typed),
    common,
    h("details", {}, h("summary", {}, "More"), choiceFor("Side", ["first", "second"], side, move), rare),
    h(
      "div",
      { class: "row between foot" },
      button("Done", () => box.close(), { class: "primary", autofocus: true }),
      button("Remove", remove, { class: "danger" }),
    ),
  );
}
