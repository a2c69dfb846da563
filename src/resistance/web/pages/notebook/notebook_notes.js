// The notes, kept in this browser. A change is saved first, and then put to the server, which
// draws it or refuses it. `accepted` is what a refusal falls back to.
// The server answers with a copy in a cookie, for when the browser has cleared its storage.
import { byId, postAndForget, recall, remember } from "../common/scripts/dom.js";
import { asker, parsed } from "../common/scripts/parts.js";

const KEY = "notebook";
const ask = asker();
let accepted;
let wanted;
let page;
let jotted = false; // Whether the cookie is behind.
let stored; // The text that this tab last read or wrote.

export const notes = () => wanted;
export const waiting = () => wanted !== accepted;

/** The page has `draw(html)`, `refuse(problem)`, `busy(flag)` and `cannotSave()`. */
export function openNotes(shownOn) {
  page = shownOn;
  // Another tab must not be left to write over newer entries. Nor must a page that Back revives.
  addEventListener("storage", (event) => event.key?.endsWith(`.${KEY}`) && load());
  addEventListener("pageshow", (event) => event.persisted && load());
  document.addEventListener("visibilitychange", () => jotted && postAndForget("/notebook", accepted));
  return load();
}

/** Resolves to whether the change was accepted and drawn. */
export function change(fields, base = wanted) {
  wanted = { ...base, ...fields };
  save();
  return submit();
}

/** For a change that the page already shows, and that needs no check yet. */
export function jot(fields) {
  if (waiting()) return change(fields);
  accepted = wanted = { ...wanted, ...fields };
  jotted = true;
  save();
}

async function load() {
  const kept = parsed((stored = recall(KEY)));
  accepted = wanted = kept?.accepted ?? accepted ?? parsed(byId("page").dataset.kept) ?? {};
  if (kept?.wanted) wanted = kept.wanted;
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

/** The server works an entry to `mend` into the lists, with those taken back that still fit. */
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
