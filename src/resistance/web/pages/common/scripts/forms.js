// Reading a form as JSON, and showing how far its choice has got.
import { dataOf, on } from "./dom.js";

/**
 * A button that sends a command has none.
 * @param {HTMLElement} form
 */
export const fieldsOf = (form) =>
  /** @type {HTMLInputElement[]} */ (form instanceof HTMLFormElement ? [...form.elements] : []);

/**
 * One tick may stand for several items of a list.
 * @param {HTMLInputElement} field
 */
const valuesOf = (field) => [JSON.parse(field.value)].flat();

/**
 * A form's command with its fields laid over it. A name such as rules.targeting is a path.
 * @param {HTMLElement} form
 * @returns {Fields}
 */
export function bodyOf(form) {
  const body = JSON.parse(form.dataset.command || "{}");
  for (const field of fieldsOf(form)) {
    if (!field.name || (field.type === "radio" && !field.checked)) continue;
    const path = field.name.split(".");
    const name = path.pop();
    let owner = body;
    for (const step of path) {
      if (!owner[step]) owner[step] = {};
      owner = owner[step];
    }
    if ("list" in field.dataset) {
      if (!owner[name]) owner[name] = [];
      if (field.checked) owner[name].push(...valuesOf(field));
    } else if (field.type === "checkbox") owner[name] = field.checked;
    else owner[name] = ["text", "url"].includes(field.type) ? field.value : JSON.parse(field.value);
  }
  return body;
}

/**
 * Count the picks, and allow the confirmation once there are as many as the server asks for.
 * @param {HTMLElement} form
 */
export function showProgress(form) {
  const chosen = bodyOf(form)[form.dataset.choose];
  let complete = chosen !== undefined;
  if (Array.isArray(chosen)) {
    const size = Number(dataOf(form.querySelector("[data-size]:checked")).size || form.dataset.size);
    complete = size > 0 && chosen.length === size;
    form.querySelector("[data-count]").textContent = size ? `${chosen.length}/${size}` : "";
  }
  form.querySelector("[data-submit]").toggleAttribute("disabled", !complete);
}

// A named set-up throws the form's own switches, so neither undoes a tap that is still on its way.
on("click", "[data-setup]", (button) => {
  const form = document.querySelector("#setup form");
  const { preset, ...sets } = JSON.parse(button.dataset.sets);
  for (const field of fieldsOf(form)) {
    const value = sets[field.name.split(".").pop()];
    if (value !== undefined)
      field.checked = Array.isArray(value) ? valuesOf(field).every((each) => value.includes(each)) : value;
  }
  form.dataset.command = JSON.stringify({ ...JSON.parse(form.dataset.command), rules: { preset } });
  form.dispatchEvent(new Event("change", { bubbles: true }));
});
