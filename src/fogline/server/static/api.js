// Talks to the server or, in the pocket edition, to the same code in a worker.

import { fileAt, isPocket } from "./addresses.js";
import { playerKey } from "./memory.js";

export class Refusal extends Error {
  name = "Refusal";

  /**
   * @param {number} status 0 when the server did not answer
   * @param {{error: string, rule?: string, wanted?: Wanted | null}} problem
   */
  constructor(status, problem) {
    super(problem.error);
    this.status = status;
    this.rule = problem.rule;
    this.wanted = problem.wanted;
  }
}

/**
 * A GET, or with a body a POST.
 * @param {string} path
 * @param {{body?: object, token?: string, signal?: AbortSignal, base?: string}} [request]
 */
export async function send(path, { body, token, signal, base } = {}) {
  const headers = new Headers(body ? { "content-type": "application/json" } : {});
  if (token) headers.set("authorization", `Bearer ${token}`);
  if (base) headers.set("x-base", base);
  if (!isPocket) headers.set("x-player-key", playerKey());
  const request = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body), signal };
  const response = isPocket
    ? await (await import("./pocket.js")).ask(`/api/${path}`, request)
    : await fetch(`/api/${path}`, request).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  if (response && problem?.error) throw new Refusal(response.status, problem);
  // A proxy refuses in its own words.
  if (response?.status === 413)
    throw new Refusal(413, { error: "That is larger than this table's proxy allows." });
  throw new Refusal(0, { error: "The table does not answer. Your games are safe; try again in a moment." });
}

/** @param {Parameters<typeof send>} request */
export async function api(...request) {
  return (await send(...request)).json();
}

/** Asks for answers of one kind, each sent as its changes from the last. `server/web/patches.py` has the format. */
export class Series {
  last = { name: "none", bytes: new Uint8Array() };

  /**
   * @param {string} path
   * @param {{body?: object, token?: string}} request
   */
  async next(path, request) {
    const old = this.last;
    const response = await send(path, { ...request, base: old.name });
    const name = response.headers.get("x-base");
    if (!name) return response.json();
    const bytes = patched(old.bytes, new Uint8Array(await response.arrayBuffer()));
    this.last = { name, bytes };
    return JSON.parse(new TextDecoder().decode(bytes));
  }
}

/**
 * @param {Uint8Array} old
 * @param {Uint8Array} patch
 */
function patched(old, patch) {
  let read = patch.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {number[]} */
  const numbers = JSON.parse(new TextDecoder().decode(patch.subarray(0, read)));
  const parts = [];
  for (let n = 0; n < numbers.length; n += 3) {
    const [fresh, start, copied] = numbers.slice(n, n + 3);
    parts.push(patch.subarray(read, (read += fresh)), old.subarray(start, start + copied));
  }
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((written, part) => (whole.set(part, written), written + part.length), 0);
  return whole;
}

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @param {string} path something that does not change while the page is open */
function once(path) {
  if (!answers.has(path)) {
    const answer = isPocket ? readyMade(path) : api(path);
    answer.catch(() => answers.delete(path));
    answers.set(path, answer);
  }
  return /** @type {Promise<any>} */ (answers.get(path));
}

/** @param {string} path */
async function readyMade(path) {
  const response = await fetch(fileAt(`answers/${path}.json`)).catch(() => null);
  if (response?.ok) return response.json();
  throw new Refusal(404, { error: "This site has no such page, or it has not been fetched yet." });
}

/** @param {string} id of a game */
export function pictureOf(id) {
  return isPocket ? fileAt(`answers/games/${id}/picture.svg`) : `/api/games/${id}/picture`;
}

/** @type {(id: string) => Promise<Aid>} */
export const aidOf = (id) => once(`games/${encodeURIComponent(id)}/companion`);

/** @type {(id: string) => Promise<Game>} */
export const gameOf = (id) => once(`games/${encodeURIComponent(id)}`);

/** @type {(id: string) => Promise<Manual>} */
export const manualOf = (id) => once(`games/${encodeURIComponent(id)}/manual`);

/** @type {() => Promise<Bot[]>} */
export const bots = () => once("bots");

/** @type {() => Promise<Game[]>} */
export const allGames = async () =>
  Promise.all((await once("games")).map((/** @type {Game} */ { id }) => gameOf(id)));
