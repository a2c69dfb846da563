// Drops the taps that nobody meant: the second of a double tap, and one that was already falling
// when its button appeared. A button that is meant to be tapped in a row says `data-repeats`.
// The keyboard always counts.
import { dataOf, targetOf } from "./dom.js";

/** @typedef {Point & {at: number}} Tap */

const DOUBLE_TAP = 600;
const TOO_NEW_TO_READ = 350;
const FINGERTIP = 44;

/** @type {WeakMap<Node, number>} */
const appeared = new WeakMap();
/** @type {Tap & {control: Element, repeats: boolean}} */
let last; // The last tap that counted, and the control that was under it.

new MutationObserver((changes) => {
  const now = performance.now();
  for (const change of changes) for (const node of change.addedNodes) appeared.set(node, now);
}).observe(document.body, { childList: true, subtree: true });

/** @param {Point} given */
function controlAt({ x, y }) {
  const element = document.elementFromPoint(x, y);
  return element && (element.closest("label, button, a, summary") || element);
}

/** @param {Node} node @param {number} at @returns {boolean} */
const isNew = (node, at) => node && (at - appeared.get(node) < TOO_NEW_TO_READ || isNew(node.parentNode, at));

/** @param {Tap} tap @param {HTMLElement} button @param {boolean} pressing */
function unmeant(tap, button, pressing) {
  const repeats = "repeats" in dataOf(button);
  if (!repeats && isNew(button, tap.at)) return true;
  if (!last || tap.at - last.at > DOUBLE_TAP || Math.hypot(tap.x - last.x, tap.y - last.y) > FINGERTIP) return false;
  if (repeats && last.repeats) return false;
  // A tap may be followed at once by a hold, so a press on the same button still counts.
  return controlAt(last) !== last.control || (!pressing && button === last.control);
}

/** @param {MouseEvent} event */
function guard(event) {
  const pressing = event.type === "pointerdown";
  if (!pressing && event.detail === 0) return;
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp };
  const button = targetOf(event).closest("button");
  if (unmeant(tap, button, pressing)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (!pressing) last = { ...tap, control: controlAt(tap), repeats: "repeats" in dataOf(button) };
}

for (const type of /** @type {const} */ (["pointerdown", "click"])) addEventListener(type, guard, true);
