// What the shell says: one of the messages in index.html at a time.
let said = "";

export const saying = () => said;

/** @param {string} name With none, it is silent. */
export function say(name = "") {
  said = name;
  for (const each of document.querySelectorAll("[data-says]"))
    each.toggleAttribute("data-said", each.dataset.says === name);
  document.querySelector("main").inert = Boolean(document.querySelector(".halt[data-said]"));
}

/** @param {number} share */
export function showProgress(share) {
  for (const bar of document.querySelectorAll("[data-says=fetching] progress")) bar.value = share;
}

/** @param {string} language */
export function speak(language) {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("aside")) each.hidden = each.lang !== language;
  note("language", language);
}

/** @param {string} key */
export const noted = (key) => localStorage.getItem(`resistance.pocket.${key}`);

/** @param {string} key @param {string} value */
export function note(key, value) {
  try {
    localStorage.setItem(`resistance.pocket.${key}`, value);
  } catch {
    // Storage is full, which the next move reports.
  }
}
