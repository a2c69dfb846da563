// Pages that follow no table ask the server to draw them, and swap in the parts that it sends.
import { all, byId, on } from "./dom.js";
import { bodyOf } from "./forms.js";
import { morph, resetControls } from "./morph.js";

const TIMEOUT = 6000;
const RETRY_DELAY = 1000;

/**
 * Makes a function that asks until it is answered, with `{html}` or a refusal's `{problem}`.
 * A newer call takes over, and the older one then gives `{}`.
 * @returns {(address: string, body?: object) => Promise<Drawn>}
 */
export function asker() {
  /** @type {object} */
  let newest;
  return async (address, body) => {
    const mine = {};
    newest = mine;
    while (mine === newest) {
      const answer = await attempt(address, body);
      if (mine !== newest) break;
      byId("offline").hidden = Boolean(answer);
      if (answer) return answer;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
    return {};
  };
}

/** @param {string} address @param {object} [body] @returns {Promise<Drawn | null>} */
async function attempt(address, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT);
  try {
    const sent = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(address, { ...sent, signal: abort.signal });
    if (response.ok) return { html: await response.text() };
    if (response.status >= 500 || response.status === 429) return null;
    return { problem: (await response.json()).error.message };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} html */
export function showParts(html) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const part of all("[data-part]", holder.content)) morph(byId(part.id), part.innerHTML);
  resetControls(document);
  for (const scroller of all("[data-stick=right]")) scroller.scrollLeft = scroller.scrollWidth;
}

/**
 * Call back with `{rules, rules_for, avalon_names}` whenever the form of rules_form.html is used.
 * @param {(chosen: SetUp) => void} handle
 */
export function onSetUp(handle) {
  on("change", "#setup form", (form) => {
    const { rules, rules_for, avalon_names } = bodyOf(form);
    handle({ rules, rules_for, avalon_names });
  });
}

/**
 * What `remember` kept as JSON; null if it is missing or damaged.
 * @param {string | null} text
 */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
