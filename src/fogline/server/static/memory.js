// What this browser remembers: its seats, its settings and the tips that it has shown.

import { address, go } from "./addresses.js";

/** Stands in where the browser refuses to store anything. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`fogline.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`fogline.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

export function canStore() {
  return unsaved.size === 0;
}

export function freshKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** The secret by which a server knows this player. */
export function playerKey() {
  if (!recall("key", "")) remember("key", freshKey());
  return recall("key", "");
}

/** @returns {Record<string, Holding>} */
export function holdings() {
  return recall("matches", {});
}

/**
 * @param {string} match
 * @returns {Holding}
 */
export function holdingOf(match) {
  return holdings()[match] ?? { tokens: {}, invitations: {}, opened: 0 };
}

/**
 * @param {string} match
 * @param {Partial<Holding>} changes
 */
export function hold(match, changes) {
  remember("matches", { ...holdings(), [match]: { ...holdingOf(match), ...changes, opened: Date.now() } });
}

/**
 * Keeps a new match's seats and invitations, and goes to its table. It is done only if the player comes back,
 * so the button that started the match cannot start another while the table loads.
 * @param {Started} started
 * @param {boolean} [midGame] its history is known to the player, and is not shown as news
 */
export function sitDown({ id, seats }, midGame = false) {
  const { tokens, invitations } = holdingOf(id);
  for (const [place, { token, url }] of Object.entries(seats)) {
    if (token) tokens[place] = token;
    else invitations[place] = url;
  }
  const followed = Object.fromEntries(
    Object.keys(tokens).map((place) => [place, midGame ? Number.MAX_SAFE_INTEGER : 0]),
  );
  hold(id, { tokens, invitations, followed });
  const ownLink = unsaved.has("matches") && Object.values(seats).find((seat) => seat.token)?.url;
  go(ownLink || address(`play/${id}`));
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}
