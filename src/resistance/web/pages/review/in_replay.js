// The replay shows the chosen seat's review, and plays on from the proposal that is shown.
import { byId, on } from "../common/scripts/dom.js";
import { asker } from "../common/scripts/parts.js";

const ask = asker();
/** @type {HTMLSelectElement} */
const chooser = document.querySelector("#again select");

async function show() {
  const { html } = await ask(`${chooser.dataset.source}?seat=${chooser.value}`);
  if (html) byId("review").innerHTML = html;
}

on("change", "#again select", show);
on("submit", "form#again", (form) => {
  const { valueAsNumber: shown, max } = byId("step");
  // The deal and the ending are no proposals.
  form.querySelector("input").value = String(Math.min(Math.max(shown, 1), Number(max) - 1));
});
if (chooser) show();
