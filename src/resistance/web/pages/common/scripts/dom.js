// Small helpers for the other scripts.
export const byId = (id) => document.getElementById(id);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Handle an event on whatever matches the selector, now or later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

/** Plain HTTP has no crypto.randomUUID. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}

// Safari clears local storage after a week away. So these are also kept in cookies that the server sets.
const LASTING = /^(name|muted|tips|narrator\..*)$/;
const SEND_AFTER = 500;
let unsent = {};

function inCookie(key) {
  const found = document.cookie.split("; ").find((each) => each.startsWith(`resistance.${key}=`));
  return found ? decodeURIComponent(found.slice(found.indexOf("=") + 1)) : null;
}

function makeLast(key, value) {
  if (!value || !LASTING.test(key) || (value === inCookie(key) && !(key in unsent))) return;
  if (Object.keys(unsent).length === 0) setTimeout(sendLasting, SEND_AFTER);
  unsent[key] = value;
}

function sendLasting() {
  if (Object.keys(unsent).length > 0) postAndForget("/kept", unsent);
  unsent = {};
}
addEventListener("pagehide", sendLasting);

/** It is sent even if the page closes. */
export function postAndForget(address, body) {
  fetch(address, { method: "POST", body: JSON.stringify(body), keepalive: true }).catch(() => {});
}

// Some private modes throw on any use of storage.
export function recall(key) {
  try {
    const value = localStorage.getItem(`resistance.${key}`);
    makeLast(key, value);
    return value ?? inCookie(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`resistance.${key}`, value);
    makeLast(key, String(value));
  } catch {
    // It is only a convenience.
  }
}

export function element(tag, className, data = {}) {
  const made = Object.assign(document.createElement(tag), { className });
  Object.assign(made.dataset, data);
  return made;
}

/** This device's seat at a live table, if it has exactly one. */
export const onlySeat = () => document.querySelector("[data-my-seats]")?.dataset.mySeats.match(/^\d+$/)?.[0];
