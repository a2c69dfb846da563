// Pyodide, with the libraries and the game in its file system.
const RUNTIME = new URL("runtime/", import.meta.url).href;
const PACKS = ["libraries", "game"];

/**
 * A pack is a line of JSON with each file's path and size, and then the files.
 * @param {Pyodide["FS"]} files @param {string} folder @param {Uint8Array} pack
 */
function unpack(files, folder, pack) {
  let at = pack.indexOf(10) + 1;
  const made = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const parent = `${folder}/${path}`.replace(/\/[^/]*$/, "");
    if (!made.has(parent)) files.mkdirTree(parent);
    made.add(parent);
    files.writeFile(`${folder}/${path}`, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @returns {Promise<Pyodide>} */
async function load() {
  const packs = PACKS.map(async (name) => (await fetch(`${RUNTIME}${name}.pack`)).arrayBuffer());
  const { loadPyodide } = await import(`${RUNTIME}pyodide.mjs`);
  return loadPyodide({
    indexURL: RUNTIME,
    /** @param {Pyodide["FS"]} files @param {{sitePackages: string}} places */
    async fsInit(files, { sitePackages }) {
      for (const pack of packs) unpack(files, sitePackages, new Uint8Array(await pack));
    },
  });
}

export const python = load();
