// The pocket edition's first worker. It holds the matches, and answers the page.

import { startPython } from "./python.js";
import { openShelf } from "./shelf.js";

const otherTabs = new BroadcastChannel("fogline");
/** The streams that the page has stopped reading. */
const ended = new Set();
/** @type {Worker | null} */
let thinker = null;
/** @type {Promise<unknown>} */
let thinking = Promise.resolve();

/**
 * Has the second worker do a long job. The answer is empty if that worker has failed, and the next job gets a new one.
 * @param {string} job
 */
function think(job) {
  const ask = (/** @type {(answer: string) => void} */ done) => {
    const worker = (thinker ??= new Worker(new URL("thinker.js", import.meta.url), { type: "module" }));
    const fail = () => (worker.terminate(), (thinker = null), done(""));
    worker.onerror = fail;
    worker.onmessage = ({ data }) => (data ? done(data) : fail());
    worker.postMessage(job);
  };
  return (thinking = thinking.then(() => new Promise(ask)));
}

const pocket = Promise.all([
  startPython((share) => postMessage({ share })),
  openShelf((match) => otherTabs.postMessage(match)),
]).then(([inside, shelf]) => inside.Pocket(shelf, think));
pocket.then(
  () => postMessage({}),
  (error) =>
    postMessage({
      failure: error instanceof TypeError ? "It needs the network once." : `${error.message}`.slice(-300),
    }),
);

onmessage = async ({ data }) => {
  if ("ended" in data) return void ended.add(data.ended);
  const { id, method, path, headers, body } = data;
  const reply = (/** @type {number} */ status, /** @type {string} */ text) => {
    postMessage({ id, status, text });
    return !ended.delete(id);
  };
  return pocket.then(
    (python) => python.answer(method, path, headers, body, reply),
    () => {},
  );
};
otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) =>
  pocket.then(
    (python) => python.look_again(data),
    () => {},
  );
