// At a club's table, a member whom this browser does not know joins with one tap on their name.
import { on } from "../../common/scripts/dom.js";

/** @type {Promise<string[]> | undefined} */
let members;

async function offerNames() {
  if (!document.getElementById("known-names")) return;
  if (!members) members = fetch(`${document.body.dataset.table}/club/names`).then((answer) => answer.json());
  const names = await members.catch(() => /** @type {string[]} */ ([]));
  const row = document.getElementById("known-names");
  if (row && row.childElementCount === 0 && Array.isArray(names))
    row.append(...names.map((name) => Object.assign(document.createElement("button"), { textContent: name })));
}

on("click", "#known-names button", (button) => {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("join"));
  const field = /** @type {HTMLInputElement} */ (form.querySelector("[name=name]"));
  field.value = button.textContent;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  form.querySelector("button").click();
});
document.addEventListener("regions", offerNames);
