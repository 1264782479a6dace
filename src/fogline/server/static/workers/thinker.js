// The pocket edition's second worker, in which the bots search and reviews are worked out.

import { startPython } from "./python.js";

const python = startPython();

onmessage = async ({ data }) =>
  postMessage(await python.then((inside) => inside.do_job(data)).catch(() => ""));
