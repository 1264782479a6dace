// Links to hand to other people.

import { button, h, toast } from "./dom.js";

const HOSTING =
  "To play over the internet, put the table behind a reverse proxy as docs/hosting.md describes.";

/**
 * Says where a link will not work.
 * @param {string} url
 */
export function reachOf(url) {
  const { hostname, protocol } = new URL(url);
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const reach = local
    ? "This link works only on this machine. For phones and laptops nearby, start the table with `fogline serve --share`."
    : protocol === "http:" && "This link works on your local network.";
  return reach && h("p", { class: local ? "warning" : "dim" }, `${reach} ${HOSTING}`);
}

/**
 * @param {string} label
 * @param {string} url
 */
export function linkToCopy(label, url) {
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": label,
    onfocus: (event) => event.target.select(),
  });
  const copy = async () => {
    field.select();
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(url).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy"); // the only way on a plain-HTTP network address
    toast(
      copied ? "The link is copied." : "The browser would not copy it. It is selected, so copy it by hand.",
    );
  };
  return h(
    "div",
    { class: "link" },
    h("div", { class: "kicker" }, label),
    h("div", { class: "row" }, field, button("Copy", copy)),
  );
}
