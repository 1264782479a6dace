// The pocket edition's line to Python, which runs in a worker. It answers as a server would.

import { fileAt } from "./addresses.js";
import { button, fill, h } from "./dom.js";

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, (status: number, text: string) => void>} */
const listeners = new Map();
let asked = 0;
let failure = "";
let hasAskedToKeep = false;
const bar = h("progress", { max: 1, "aria-label": "Loading the referee" });
const loading = h("div", { class: "loading", role: "status" }, bar);

export function start() {
  if (worker) return worker;
  worker = new Worker(fileAt("workers/engine.js"), { type: "module" });
  document.documentElement.append(loading); // outside the body, which each page replaces
  worker.onerror = () => fail("This browser could not start it.");
  worker.onmessage = ({ data }) => {
    if ("id" in data) listeners.get(data.id)?.(data.status, data.text);
    else if ("failure" in data) fail(data.failure);
    else if ("share" in data) showProgress(data.share);
    else finish();
  };
  return worker;
}

/** @param {number} share of what has to be fetched */
function showProgress(share) {
  bar.value = share;
  fill(
    loading,
    share < 1 ? `Fetching the referee, this once: ${Math.floor(100 * share)}%` : "Starting the referee…",
    bar,
  );
}

/** The service worker comes last, so that it fetches nothing a second time. */
function finish() {
  loading.remove();
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @param {string} why */
function fail(why) {
  failure = JSON.stringify({ error: `The referee could not be loaded. ${why} Your games are safe.` });
  document.documentElement.append(
    fill(
      loading,
      JSON.parse(failure).error,
      button("Try again", () => location.reload()),
    ),
  );
  for (const listener of [...listeners.values()]) listener(503, failure);
}

/**
 * @param {string} path
 * @param {{method: string, headers: Headers, body?: string, signal?: AbortSignal}} request
 * @returns {Promise<Response>}
 */
export async function ask(path, { method, headers, body = "", signal }) {
  if (failure) return new Response(failure, { status: 503 });
  if (/^\/api\/(matches|records)$/.test(path) && !hasAskedToKeep) {
    hasAskedToKeep = true;
    navigator.storage?.persist?.();
  }
  const id = ++asked;
  start().postMessage({ id, method, path, headers: JSON.stringify(Object.fromEntries(headers)), body });
  return new Promise((answer) =>
    listeners.set(id, (status, text) => {
      listeners.delete(id);
      answer(
        new Response(status === 200 && path.endsWith("/events") ? stream(id, text, signal) : text, {
          status,
        }),
      );
    }),
  );
}

/**
 * @param {number} id
 * @param {string} first
 * @param {AbortSignal} [signal]
 */
function stream(id, first, signal) {
  return new ReadableStream({
    start(events) {
      const pass = (/** @type {number} */ _, /** @type {string} */ text) =>
        events.enqueue(new TextEncoder().encode(text));
      const end = () => (
        listeners.delete(id),
        start().postMessage({ ended: id }),
        events.error(signal?.reason)
      );
      listeners.set(id, pass);
      pass(0, first);
      if (signal?.aborted) end();
      else signal?.addEventListener("abort", end);
    },
  });
}
