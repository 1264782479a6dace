// Starts Python in a worker, from the site's own files. They are fetched once, and kept unpacked.

const SITE = new URL("../../../", import.meta.url);

/**
 * @param {[path: string, bytes: number][]} files
 * @param {(share: number) => void} progress
 */
async function unpacked(files, progress) {
  const cache = await self.caches?.open(`fogline ${SITE.pathname}`).catch(() => undefined);
  const kept = await Promise.all(files.map(([path]) => cache?.match(new URL(path, SITE))));
  const total = files.reduce((sum, [, bytes], n) => sum + (kept[n] ? 0 : bytes), 0);
  let received = 0;
  const count = (/** @type {Uint8Array} */ chunk, /** @type {TransformStreamDefaultController} */ out) => {
    progress((received += chunk.length) / total);
    out.enqueue(chunk);
  };
  const download = async (/** @type {URL} */ url) => {
    const { ok, body } = await fetch(url);
    if (!ok || !body) throw new Error("A part of it is missing from the site.");
    const counted = body.pipeThrough(new TransformStream({ transform: count }));
    const whole = await new Response(counted.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    await cache?.put(url, new Response(whole)).catch(() => {}); // with no room, it is fetched again next time
    return whole;
  };
  return Promise.all(files.map(([path], n) => kept[n]?.arrayBuffer() ?? download(new URL(path, SITE))));
}

/**
 * Gives the module `fogline.server.pocket.inside`.
 * @param {(share: number) => void} [progress]
 */
export async function startPython(progress = () => {}) {
  /** @type {Record<string, [string, number]>} */
  const downloads = await (await fetch(new URL("../downloads.json", import.meta.url))).json();
  const at = (/** @type {string} */ name) => new URL(downloads[name][0], SITE).href;
  const [[wasm, library, code], { loadPyodide }] = await Promise.all([
    unpacked([downloads["wasm.bin"], downloads["library.bin"], downloads["fogline.bin"]], progress),
    import(at("pyodide.mjs")),
  ]);
  // Pyodide fetches its parts by their addresses, and these two exist only packed.
  const fetchFromSite = self.fetch;
  self.fetch = async (url, options) => {
    if (String(url).endsWith(".wasm"))
      return new Response(wasm, { headers: { "content-type": "application/wasm" } });
    return String(url).endsWith("python_stdlib.zip") ? new Response(library) : fetchFromSite(url, options);
  };
  const python = await loadPyodide({
    indexURL: new URL(".", at("pyodide.mjs")).href,
    lockFileURL: at("lock.json"),
  });
  self.fetch = fetchFromSite;
  python.unpackArchive(code, "zip", { extractDir: "/site" });
  python.runPython("import sys; sys.path.insert(0, '/site'); sys.dont_write_bytecode = True");
  return python.pyimport("fogline.server.pocket.inside");
}
