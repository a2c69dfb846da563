// Short messages: toasts for the eye, announcements for screen readers.
import { byId, on } from "./dom.js";

/** @type {number} */
let toastTimer;

/**
 * An open dialog makes the rest of the page inert, so the element must move inside it.
 * @param {HTMLElement} element
 */
export function onTop(element) {
  const home = document.querySelector("dialog[open]") || document.querySelector("body > aside");
  if (element.parentNode !== home) home.append(element);
  return element;
}

/** @param {string} text */
export function toast(text) {
  const element = onTop(byId("toast"));
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), 2500 + 40 * text.length);
}

// A control that changes more than its label says tells what else.
on("click", "[data-say]", ({ dataset }) => dataset.say && toast(dataset.say));

/** @param {string} text */
export function announce(text) {
  const line = document.createElement("span");
  line.textContent = `${text} `;
  onTop(byId("announcer")).append(line);
  setTimeout(() => line.remove(), 10000);
}
