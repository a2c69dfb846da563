// The database's blocks, in IndexedDB. A write is all or nothing, and is refused if anyone else has
// written since this reader read, so two tabs can never both go on.
const NAME = `resistance ${new URL(".", import.meta.url).href}`;
const REVISION = "revision";

export class Overtaken extends Error {}

/** @type {IDBDatabase | undefined} */
let database;
let revision = 0;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function opened() {
  if (database) return database;
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore("blocks");
  database = await resultOf(request);
  return database;
}

/** @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} */
export async function readBlocks() {
  const store = (await opened()).transaction("blocks").objectStore("blocks");
  const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  const blocks = new Map(keys.map((key, index) => [String(key), values[index]]));
  revision = blocks.get(REVISION) ?? 0;
  blocks.delete(REVISION);
  return blocks;
}

/** Resolves once they are on disk. @param {[string, Uint8Array][]} changes An empty block is deleted. */
export async function writeBlocks(changes) {
  try {
    const writing = (await opened()).transaction("blocks", "readwrite", { durability: "strict" });
    const store = writing.objectStore("blocks");
    if (((await resultOf(store.get(REVISION))) ?? 0) !== revision) throw new Overtaken();
    store.put(revision + 1, REVISION);
    for (const [key, block] of changes) block.length > 0 ? store.put(block, key) : store.delete(key);
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    revision++;
  } catch (error) {
    // An iPhone may cut the connection while the tab sleeps.
    database?.close();
    database = undefined;
    throw error;
  }
}
