// Starts Pyodide under Node, to run packing.py. Its arguments are Pyodide's folder and the work folder.

import { pathToFileURL } from "node:url";

const [parts, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${parts}/pyodide.mjs`).href);
const python = await loadPyodide({ indexURL: parts, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/site", `${work}/site`);
python.mountNodeFS("/out", work);
python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/site")
from fogline.server.pocket.packing import pack
pack("/out")
`);
