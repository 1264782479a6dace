// The buttons round the board that belong to no game.

import { button, clearToast, dialog, h, toast } from "../dom.js";
import { recall, remember } from "../memory.js";
import { mark } from "./shapes.js";

/** @import { TablePage } from "./page.js" */

const ZOOM_STEP = 2 ** 0.75;

/**
 * A button whose label is shorter on a phone.
 * @param {string} label
 * @param {string} short
 * @param {() => unknown} pressed
 * @param {Parameters<typeof h>[1]} attributes
 */
function tool(label, short, pressed, attributes) {
  const words = [h("span", { class: "wide-only" }, label), h("span", { class: "phone-only" }, short)];
  return button(words, pressed, { "aria-label": label, ...attributes });
}

/**
 * @param {TablePage} page
 * @param {Scene} scene
 */
export function toolButtons(page, scene) {
  const { view } = page;
  const waiting = !view.yours || !page.liveScene;
  const undo = view.undo_is_takeback ? "Take back" : "Undo";
  return [
    tool(undo, undo, () => (view.undo_is_takeback ? takeBack(page) : page.act("/undo")), {
      disabled: !view.can_undo || page.following,
      "data-key": "u",
    }),
    tool("Suggest a move", "Hint", () => suggest(page), { disabled: waiting, "data-key": "s" }),
    tool(scene.helper, "For me", () => page.act("/help"), { disabled: waiting, "data-key": "f" }),
  ];
}

/** @param {TablePage} page */
function takeBack(page) {
  if (recall("took-back", "") === page.match) return page.act("/undo");
  const confirmed = () => (box.close(), remember("took-back", page.match), page.act("/undo"));
  const box = dialog(
    "Take the move back?",
    h(
      "p",
      {},
      "Since that move, luck has had its say, something was revealed or the bot has played. A person would not " +
        "let you take it back, but the bot does. Any luck falls afresh, and the record counts the take-back.",
    ),
    h(
      "div",
      { class: "row" },
      button("Take it back", confirmed, { class: "primary" }),
      button("Let it stand", () => box.close()),
    ),
  );
  return undefined;
}

/** @param {TablePage} page */
async function suggest(page) {
  const { step } = page.view;
  toast("Thinking…");
  /** @type {Move} */
  const { code, text } = await page.connection.ask("/suggestion");
  if (step !== page.view.step) return clearToast();
  const shapes = [...document.querySelectorAll("[data-action], [data-button]")];
  mark("suggested", ...shapes.filter((shape) => page.hand.actionOf(shape)?.moves?.join() === code));
  const play = () => (clearToast(), step === page.view.step && page.play([code]));
  return toast(`${text} `, button("Play it", play, { class: "primary" }));
}

/** @param {TablePage} page */
export function zoomButtons({ screen, hand }) {
  const { camera } = screen.board;
  const zoom = (
    /** @type {string} */ sign,
    /** @type {string} */ label,
    /** @type {() => unknown} */ pressed,
    kind = "",
  ) => button(sign, pressed, { "aria-label": label, title: label, "data-repeats": true, class: kind });
  const inspect = button(
    "?",
    () => {
      inspect.ariaPressed = String((hand.inspecting = !hand.inspecting));
      hand.disarm();
      screen.mention(hand.inspecting ? "Tap anything to see what it is. Press ? again to play on." : "");
    },
    { "aria-label": "Inspect", "aria-pressed": "false", class: "phone-only inspect" },
  );
  return [
    inspect,
    zoom("−", "Zoom out", () => camera.zoomBy(1 / ZOOM_STEP)),
    zoom("+", "Zoom in", () => camera.zoomBy(ZOOM_STEP)),
    zoom("□", "Show the whole board", () => camera.showAll(), "wide-only"),
  ];
}
