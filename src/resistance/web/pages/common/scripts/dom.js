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

// Some private modes throw on any use of storage.
export function recall(key) {
  try {
    return localStorage.getItem(`resistance.${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`resistance.${key}`, value);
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
