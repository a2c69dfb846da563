// Small helpers for the other scripts.
/** @type {<Id extends string>(id: Id) => Id extends keyof Controls ? Controls[Id] : HTMLElement} */
export const byId = (id) => /** @type {never} */ (document.getElementById(id));
/** @type {<Selector extends string>(selector: Selector, root?: ParentNode) => Found<Selector>[]} */
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/**
 * The data attributes of an element, and none if there is no element.
 * @param {HTMLElement | null | undefined} element
 * @returns {DOMStringMap}
 */
export const dataOf = (element) => (element ? element.dataset : {});

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @type {<Kind extends Node>(node: Kind, deep?: boolean) => Kind} */
export const copyOf = (node, deep) => /** @type {never} */ (node.cloneNode(deep));

/** @param {string} selector @param {ParentNode} [root] */
export function removeAll(selector, root) {
  for (const each of all(selector, root)) each.remove();
}

/**
 * Whether it shows. An element that the page lacks does not.
 * @param {HTMLElement | null} element
 */
export const isShown = (element) => Boolean(element && element.offsetParent);

/**
 * Handle an event on whatever matches the selector, now or later.
 * @template {keyof DocumentEventMap} Type
 * @template {string} Selector
 * @param {Type} type
 * @param {Selector} selector
 * @param {(target: Found<Selector>, event: DocumentEventMap[Type]) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    if (target) handle(target, event);
  });
}

/** @param {string} id Of a dialog that the page may lack. @param {() => void} handle */
export function onClose(id, handle) {
  if (byId(id)) byId(id).addEventListener("close", handle);
}

/** Plain HTTP has no crypto.randomUUID. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}

// Safari clears local storage after a week away. So these are also kept in cookies that the server sets.
const LASTING = /^(name|muted|tips|narrator\..*)$/;
const SEND_AFTER = 500;
/** @type {Record<string, string>} */
let unsent = {};

/** @param {string} key */
function inCookie(key) {
  const found = document.cookie.split("; ").find((each) => each.startsWith(`resistance.${key}=`));
  return found ? decodeURIComponent(found.slice(found.indexOf("=") + 1)) : null;
}

/** @param {string} key @param {string} value */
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

/**
 * It is sent even if the page closes.
 * @param {string} address
 * @param {object} body
 */
export function postAndForget(address, body) {
  fetch(address, { method: "POST", body: JSON.stringify(body), keepalive: true }).catch(() => {});
}

// Some private modes throw on any use of storage.
/** @param {string} key */
export function recall(key) {
  try {
    const value = localStorage.getItem(`resistance.${key}`);
    makeLast(key, value);
    return value === null ? inCookie(key) : value;
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`resistance.${key}`, value);
    makeLast(key, value);
  } catch {
    // It is only a convenience.
  }
}

/** @param {string} tag @param {string} className @param {DOMStringMap} data */
export function element(tag, className, data = {}) {
  const made = Object.assign(document.createElement(tag), { className });
  Object.assign(made.dataset, data);
  return made;
}

/** The seats that this device holds at a live table. */
export const mySeats = () =>
  (dataOf(document.querySelector("[data-my-seats]")).mySeats || "").split(" ").filter(Boolean);

/** This device's seat, if it has exactly one. */
export const onlySeat = () => (mySeats().length === 1 ? mySeats()[0] : undefined);
