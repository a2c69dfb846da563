// The notes, kept in this browser. A change is saved first, and then put to the server, which
// draws it or refuses it. `accepted` is what a refusal falls back to.
// The server answers with a copy in a cookie, for when the browser has cleared its storage.
import { byId, postAndForget, recall, remember } from "../common/scripts/dom.js";
import { asker, parsed } from "../common/scripts/parts.js";

/**
 * @typedef {{
 *   draw(html: string): void,
 *   refuse(problem: string): void,
 *   busy(is: boolean): void,
 *   cannotSave(): void
 * }} Page
 */

const KEY = "notebook";
const ask = asker();
/** @type {Notes} */
let accepted;
/** @type {Notes} */
let wanted;
/** @type {Page} */
let page;
let jotted = false; // Whether the cookie is behind.
/** @type {string} */
let stored; // The text that this tab last read or wrote.

export const notes = () => wanted;
export const waiting = () => wanted !== accepted;

/** @param {Page} shownOn */
export function openNotes(shownOn) {
  page = shownOn;
  // Another tab must not be left to write over newer entries. Nor must a page that Back revives.
  addEventListener("storage", (event) => event.key && event.key.endsWith(`.${KEY}`) && load());
  addEventListener("pageshow", (event) => event.persisted && load());
  document.addEventListener("visibilitychange", () => jotted && postAndForget("/notebook", accepted));
  return load();
}

/**
 * Resolves to whether the change was accepted and drawn.
 * @param {Notes} fields
 * @param {Notes} base
 */
export function change(fields, base = wanted) {
  wanted = { ...base, ...fields };
  save();
  return submit();
}

/**
 * For a change that the page already shows, and that needs no check yet.
 * @param {Notes} fields
 */
export function jot(fields) {
  if (waiting()) return change(fields);
  accepted = wanted = { ...wanted, ...fields };
  jotted = true;
  save();
}

async function load() {
  stored = recall(KEY);
  /** @type {{accepted?: Notes, wanted?: Notes}} */
  const kept = parsed(stored) || {};
  accepted = wanted = kept.accepted || accepted || parsed(byId("page").dataset.kept) || {};
  if (kept.wanted) wanted = kept.wanted;
  const unchecked = waiting();
  const { problem } = await put();
  if (!problem) return;
  // An entry from before the reload was refused, and there is nothing on the page yet.
  if (unchecked) await put();
  page.refuse(problem);
}

async function submit() {
  const { html, problem } = await put();
  if (problem) page.refuse(problem);
  return Boolean(html);
}

async function put() {
  const sent = wanted;
  jotted = false;
  page.busy(true);
  const answer = await ask("/notebook", sent);
  if (!answer.html && !answer.problem) return answer;
  page.busy(false);
  if (waiting()) {
    accepted = wanted = answer.html ? settled(sent, answer.html) : accepted;
    if (recall(KEY) === stored) save(); // Else another tab has moved on, and `load` follows it.
  }
  if (answer.html) page.draw(answer.html);
  return answer;
}

/**
 * The server works an entry to `mend` into the lists, with those taken back that still fit.
 * @param {Notes} given
 * @param {string} html
 * @returns {Notes}
 */
function settled({ mend, ...rest }, html) {
  if (!mend) return rest;
  const { lists } = new DOMParser().parseFromString(html, "text/html").getElementById("mended").dataset;
  return { ...rest, ...JSON.parse(lists) };
}

function save() {
  const text = JSON.stringify(waiting() ? { accepted, wanted } : { accepted });
  remember(KEY, text);
  stored = recall(KEY);
  if (stored !== text) page.cannotSave();
}
