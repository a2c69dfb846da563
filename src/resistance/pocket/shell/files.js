// Files out and in. A browser would ask the network for a download, so the page fetches it.
import { readBlocks } from "./blocks.js";

/** @param {Blob} content @param {string} name */
function save(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} address @param {string} [name] */
export async function download(address, name) {
  const response = await fetch(address);
  const offered = response.headers.get("content-disposition")?.match(/filename="?([^";]+)/)?.[1];
  save(await response.blob(), offered || name || address.split("/").pop());
}

/** A backup straight from storage, for when the game cannot start. */
export async function rescue() {
  const blocks = await readBlocks();
  const parts = [];
  while (blocks.has(`games/${parts.length}`)) parts.push(blocks.get(`games/${parts.length}`));
  save(new Blob(parts), "resistance.db");
}

/** @param {Window} page @param {HTMLElement} button */
export function loadBackup(page, { dataset }) {
  const field = Object.assign(page.document.createElement("input"), { type: "file", hidden: true });
  field.onchange = async () => {
    const [body] = field.files;
    field.remove();
    if (!(body && confirm(dataset.confirm))) return;
    const response = await page.fetch(dataset.load, { method: "POST", body: await body.arrayBuffer() });
    if (response.ok) return page.location.replace(`${page.location.pathname}?loaded`);
    Object.assign(page.document.getElementById("not-loaded"), { textContent: await response.text(), hidden: false });
  };
  page.document.body.append(field);
  field.click();
}
