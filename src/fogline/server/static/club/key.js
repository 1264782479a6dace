// The player's key, which brings his name and all his games to another device.

import { Refusal, api } from "../api.js";
import { button, closed, dialog, h, toast } from "../dom.js";
import { linkToCopy, reachOf } from "../links.js";
import { freshKey, holdings, recall, remember } from "../memory.js";

const MOST_JOINED_AT_ONCE = 200;
const REPLACED = 410;

/**
 * Joins this browser's tokens to its key, and takes up the key's seats.
 * @param {string} [only] the one match to ask about
 * @returns {Promise<Me>}
 */
export async function visit(only) {
  const matches = Object.entries(holdings())
    .filter(([id]) => !only || id === only)
    .sort(([, a], [, b]) => b.opened - a.opened)
    .map(([id, { tokens }]) => ({
      id,
      tokens: Object.values(tokens).filter((token) => !token.startsWith("key:")),
    }))
    .filter(({ tokens }) => tokens.length)
    .slice(0, MOST_JOINED_AT_ONCE);
  const name = recall("name", "");
  const body = { matches, only, name: name === recall("name-known", "") ? undefined : name };
  /** @type {Me} */
  const me = await api("me", { body }).catch(async (error) => {
    if (!(error instanceof Refusal) || error.status !== REPLACED) throw error;
    await (recall("next-key", "") ? replaceKey() : beginAsStranger());
    return api("me", { body: { ...body, matches: [] } });
  });
  remember("name", me.name);
  remember("name-known", me.name);
  const held = holdings();
  if (only && held[only] && !me.games.length) held[only].tokens = {};
  for (const { id, places } of me.games.filter((game) => !game.is_damaged)) {
    const holding = (held[id] ??= { tokens: {}, invitations: {}, opened: 0 });
    const own = Object.entries(holding.tokens).filter(([, token]) => !token.startsWith("key:"));
    holding.links = { ...holding.links, ...Object.fromEntries(own) };
    holding.tokens = Object.fromEntries(places.map((place) => [place, `key:${place}`]));
  }
  remember("matches", held);
  return me;
}

function beginAsStranger() {
  remember("key", freshKey());
  if (location.hash.startsWith("#key=")) return;
  setTimeout(
    () =>
      toast("Your key was replaced on another device. Open the new key's link here to get your games back."),
    500,
  );
}

/** The new key is kept before it is sent, so a broken connection cannot lose both. */
async function replaceKey() {
  const key = recall("next-key", "") || freshKey();
  remember("next-key", key);
  await api("me/key", { body: { key } });
  remember("key", key);
  remember("next-key", "");
  remember(
    "matches",
    Object.fromEntries(Object.entries(holdings()).map(([id, holding]) => [id, { ...holding, links: {} }])),
  );
}

export function hasBeenAskedToKeepKey() {
  return recall("asked-to-keep-key", false);
}

/**
 * The page asks once.
 * @param {() => unknown} answered
 * @returns {Child}
 */
export function requestToKeepKey(answered) {
  const answer = (/** @type {() => unknown} */ then) => () => (
    remember("asked-to-keep-key", true),
    answered(),
    then()
  );
  return [
    h("span", {}, "Browsers forget. Keep your key, and you cannot lose your seats. "),
    button("Show my key", answer(showKey), { class: "primary" }),
    button(
      "Not now",
      answer(() => toast("It is always under “My key”, at home and in the menu.")),
    ),
  ];
}

export async function showKey() {
  await visit();
  /** @type {KeyCard} */
  const { link, code } = await api("me/key");
  const replace = async () => {
    if (
      !confirm("Replace your key? Every other device, and every link to a seat of yours, is then shut out.")
    )
      return;
    await replaceKey();
    box.close();
    await showKey();
    toast("This is your new key. Keep it in place of the old one.");
    await (await import("./push.js")).renewNotices();
  };
  const box = dialog(
    "My key",
    h(
      "p",
      {},
      "This link brings your name and all your games to any browser. Bookmark it, or send it to yourself. Whoever has it can see your secrets and move for you.",
    ),
    h("img", { src: code, alt: "The link as a QR code", class: "key-code" }),
    linkToCopy("My key", link),
    reachOf(link),
    h("p", {}, button("Replace my key", replace, { class: "danger" })),
  );
}

/** Takes up a key in the address, once the player has said that it is his own. */
export async function adoptKeyInAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  history.replaceState(null, "", location.pathname);
  if (!key || key === recall("key", "")) return;
  if ((await visit()).games.length) {
    const box = dialog(
      "Use this key here?",
      h(
        "p",
        {},
        "That key and this browser's become one, with all their games. Go on only if the link is your own, for whoever has it can see your secrets.",
      ),
      h(
        "div",
        { class: "row" },
        button("It is my key", () => box.close("own"), { class: "primary" }),
        button("Cancel", () => box.close()),
      ),
    );
    await closed(box);
    if (box.returnValue !== "own") return;
  }
  /** @type {Named} */
  const { name } = await api("me/adopt", { body: { key } });
  remember("key", key);
  remember("asked-to-keep-key", true);
  if (name) (remember("name", name), remember("name-known", name));
  else remember("name-known", "");
  await (await import("./push.js")).renewNotices();
}
