// Talks to the server.

export class Refusal extends Error {
  name = "Refusal";

  /**
   * @param {number} status 0 when the server did not answer
   * @param {{error: string, rule?: string, sides?: number}} problem
   */
  constructor(status, problem) {
    super(problem.error);
    this.status = status;
    this.rule = problem.rule;
    this.sides = problem.sides;
  }
}

/**
 * A GET, or with a body a POST.
 * @param {string} path
 * @param {{body?: object, token?: string, signal?: AbortSignal}} [request]
 */
export async function send(path, { body, token, signal } = {}) {
  const headers = new Headers(body ? { "content-type": "application/json" } : {});
  if (token) headers.set("authorization", `Bearer ${token}`);
  const request = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body), signal };
  const response = await fetch(`/api/${path}`, request).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  if (response && problem?.error) throw new Refusal(response.status, problem);
  throw new Refusal(0, { error: "The table does not answer. Your games are safe; try again in a moment." });
}

/** @param {Parameters<typeof send>} request */
export async function api(...request) {
  return (await send(...request)).json();
}

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @param {string} path something that does not change while the page is open */
function once(path) {
  if (!answers.has(path)) {
    const answer = api(path);
    answer.catch(() => answers.delete(path));
    answers.set(path, answer);
  }
  return /** @type {Promise<any>} */ (answers.get(path));
}

/** @type {(id: string) => Promise<Game>} */
export const gameOf = (id) => once(`games/${encodeURIComponent(id)}`);

/** @type {(id: string) => Promise<Manual>} */
export const manualOf = (id) => once(`games/${encodeURIComponent(id)}/manual`);

/** @type {() => Promise<Bot[]>} */
export const bots = () => once("bots");

/** @type {() => Promise<Game[]>} */
export const allGames = async () =>
  Promise.all((await once("games")).map((/** @type {Game} */ { id }) => gameOf(id)));
