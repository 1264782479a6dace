// Matches in IndexedDB, in the rows of the server's database. `server/pocket/shelf.py` is the other half.

const TABLES = ["steps", "positions", "chat"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });
}

/**
 * @param {string} match
 * @param {number} first
 */
function rowsFrom(match, first) {
  return IDBKeyRange.bound([match, first], [match, Infinity]);
}

/** @param {(match: string) => void} stored hears of each change, once it is safe */
export async function openShelf(stored) {
  const opening = indexedDB.open("fogline", 1);
  opening.onupgradeneeded = () =>
    ["heads", ...TABLES].forEach((name) => opening.result.createObjectStore(name));
  const database = await result(opening);
  database.onversionchange = () => database.close(); // so that a newer site in another tab can migrate it

  return {
    /** @param {string} match */
    async version(match) {
      return (await result(database.transaction("heads").objectStore("heads").get(match)))?.version ?? 0;
    },

    /**
     * @param {string} match
     * @param {boolean} whole
     */
    async read(match, whole) {
      const reading = database.transaction(["heads", ...TABLES]);
      const tables = whole ? TABLES : [];
      const [head, ...rows] = await Promise.all([
        result(reading.objectStore("heads").get(match)),
        ...tables.map((name) => result(reading.objectStore(name).getAll(rowsFrom(match, 0)))),
      ]);
      return JSON.stringify(
        head ? { ...head, ...Object.fromEntries(tables.map((name, n) => [name, rows[n]])) } : null,
      );
    },

    /**
     * Gives nothing once all of it is stored, or else why none of it is.
     * @param {string} text
     * @param {number} version of the match that these are changes to
     * @returns {Promise<string>}
     */
    async write(text, version) {
      const changes = JSON.parse(text);
      const { match } = changes;
      const writing = database.transaction(["heads", ...TABLES], "readwrite", { durability: "strict" });
      const ending = new Promise((end) => {
        writing.oncomplete = () => (stored(match), end(""));
        writing.onabort = () => end(writing.error?.name ?? "it gave no reason");
      });
      const before = await result(writing.objectStore("heads").get(match));
      if ((before?.version ?? 0) !== version) return (writing.abort(), "stale");
      const head = { version: version + 1, terms: changes.terms ?? before.terms, head: changes.head };
      writing.objectStore("heads").put(head, match);
      writing.objectStore("steps").delete(rowsFrom(match, changes.steps_kept));
      writing.objectStore("positions").delete(rowsFrom(match, changes.steps_kept + 1));
      for (const name of TABLES)
        for (const row of changes[name]) writing.objectStore(name).put(row, [match, row[0]]);
      return ending;
    },
  };
}
