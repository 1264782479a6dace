// Builds elements. Strings always become text, never markup.

import { address, fileAt } from "./addresses.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(
        name.slice(2),
        reporting(/^on(click|submit)$/.test(name) ? oneAtATime(value) : value),
      );
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

/**
 * A handler that is not run again while its request is still on the way.
 * @param {(event: Event) => unknown} handler
 */
function oneAtATime(handler) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    const repeats = event.target instanceof Element && event.target.closest(".stepper, [data-repeats]");
    if (busy && !repeats) return event.preventDefault();
    busy = true;
    try {
      await handler(event);
    } finally {
      busy = false;
    }
  };
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...flat(children));
  return element;
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flat(child) {
  if (Array.isArray(child)) return child.flatMap(flat);
  return child ? [child] : [];
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Parameters<typeof h>[1]} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} changed
 * @param {Parameters<typeof h>[1]} [attributes]
 */
export function select(choices, chosen, changed, attributes = {}) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", { onchange: (event) => changed(event.target.value), ...attributes }, options);
}

/**
 * A button that opens the file chooser, and hands over the file in base64.
 * @param {string} label
 * @param {string} accept
 * @param {(content: string, name: string) => unknown} chosen
 */
export function fileButton(label, accept, chosen) {
  const read = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((loaded, failed) => Object.assign(reader, { onload: loaded, onerror: failed }));
    input.value = "";
    await chosen(String(reader.result).split(",")[1] ?? "", file.name);
  };
  const input = h("input", { type: "file", accept, hidden: true, onchange: read, "aria-label": label });
  return [button(label, () => input.click()), input];
}

/**
 * Opens a modal dialog. It leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function dialog(title, ...content) {
  const close = () => box.close();
  const closer = button("×", close, { class: "quiet close", "aria-label": "Close" });
  const inside = h("div", {}, h("h2", {}, title), content, closer);
  /** @type {HTMLDialogElement} */
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() }, inside);
  box.addEventListener("click", (event) => event.target === box && close());
  document.body.append(box);
  box.showModal();
  box.scrollTop = 0; // its first button takes the focus, and may lie at the end of a long text
  return box;
}

/** @param {HTMLDialogElement} box */
export function closed(box) {
  return new Promise((done) => box.addEventListener("close", done));
}

const TOAST_MS = 7000;

/** @param {Child[]} content */
export function toast(...content) {
  clearToast();
  const note = h("div", { class: "toast", role: "alert" }, content);
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

export function clearToast() {
  document.querySelector(".toast")?.remove();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Wraps a handler so that its failure is shown and not lost.
 * @param {(event?: any) => unknown} handler
 */
export function reporting(handler) {
  return async (/** @type {unknown} */ event = undefined) => {
    try {
      await handler(event);
    } catch (error) {
      toast(messageOf(error));
      if (!(error instanceof Error && error.name === "Refusal")) throw error;
    }
  };
}

export function homeLink() {
  const logo = h("img", { src: fileAt("icon.svg"), alt: "", width: 26, height: 26 });
  return h(
    "a",
    { href: address(""), class: "brand", "aria-label": "fogline, home" },
    logo,
    h("span", {}, "fogline"),
  );
}

export function siteHeader() {
  const links = h(
    "nav",
    {},
    h("a", { href: address("") }, "Play"),
    h("a", { href: address("companion") }, "Companion"),
    h("a", { href: address("odds") }, "Odds"),
    h("a", { href: address("workshop") }, "Workshop"),
  );
  return h("header", { class: "site" }, homeLink(), links);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}
