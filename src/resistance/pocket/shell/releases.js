// A release is a list of files, each named by its hash and fetched in checked pieces. It comes into
// force by one write, once all its files are held, so nothing ever runs half of one.
const HOME = new URL(".", import.meta.url).href;
const AT_ONCE = 4;
const STALLED_AFTER = 90_000;

const held = () => caches.open(`resistance ${HOME}`);
/** @param {string} hash */
const keyOf = (hash) => `${HOME}held/${hash}`;

/** @param {"current" | "next"} which @returns {Promise<Release | undefined>} */
export const release = async (which) => (await (await held()).match(keyOf(which)))?.json();

/**
 * Holds what the host now offers as "next", unless that is in force. After a failure, another call
 * goes on from the last whole piece.
 * @param {(share: number) => void} [report]
 */
export async function fetchRelease(report) {
  const cache = await held();
  /** @type {Release} */
  const offered = await (await get("release.json", { cache: "no-cache" })).json();
  if (offered.id === (await release("current"))?.id) {
    await cache.delete(keyOf("next"));
    return;
  }
  const files = [...new Map(Object.values(offered.files).map((file) => [file.hash, file])).values()];
  const have = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = files.filter(({ hash }) => !have.has(keyOf(hash)));
  const queue = lacking.flatMap(({ pieces }) => pieces).filter(({ hash }) => !have.has(keyOf(hash)));
  let left = queue.reduce((sum, { bytes }) => sum + bytes, 0);

  async function fetchPieces() {
    for (let piece = queue.shift(); piece; piece = queue.shift()) {
      const response = await get(`pieces/${piece.hash}.bin`, { integrity: piece.integrity });
      await cache.put(keyOf(piece.hash), new Response(await response.arrayBuffer()));
      left -= piece.bytes;
      report?.(1 - left / offered.bytes);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchPieces));
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
  for (const file of lacking) await join(cache, file);
  await cache.put(keyOf("next"), new Response(JSON.stringify(offered)));
}

/** Puts the next release in force, if there is one, and drops all that it does not use. */
export async function applyNext() {
  const [cache, next] = [await held(), await release("next")];
  if (!next) return false;
  await cache.put(keyOf("current"), new Response(JSON.stringify(next)));
  await cache.delete(keyOf("next"));
  const used = new Set(["current", ...Object.values(next.files).map(({ hash }) => hash)].map(keyOf));
  for (const key of await cache.keys()) if (!used.has(key.url)) await cache.delete(key);
  return true;
}

/** @param {string} path @param {RequestInit} options */
async function get(path, options) {
  const response = await fetch(HOME + path, { ...options, signal: AbortSignal.timeout(STALLED_AFTER) });
  if (!response.ok) throw new TypeError(`${path}: ${response.status}`);
  return response;
}

/** Unpacked now, so that no start has to. @param {Cache} cache @param {ReleaseFile} file */
async function join(cache, { hash, pieces, type }) {
  const parts = await Promise.all(pieces.map(async (each) => (await cache.match(keyOf(each.hash))).arrayBuffer()));
  const whole = await new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  // Pyodide would only hang.
  if (type === "application/wasm" && !WebAssembly.validate(whole)) throw new WebAssembly.CompileError();
  await cache.put(keyOf(hash), new Response(whole, { headers: { "content-type": type } }));
  for (const piece of pieces) await cache.delete(keyOf(piece.hash));
}
