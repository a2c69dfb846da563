// What was done to this device's people stays in view until they say that they have read it.
import { all, on, recall, remember } from "../../common/scripts/dom.js";
import { parsed } from "../../common/scripts/parts.js";

const KEY = `noted.${document.body.dataset.table}`;
const KEPT = 20;
/** @type {string[]} */
let noted = parsed(recall(KEY)) || [];

function refresh() {
  for (const each of all("[data-told]")) each.toggleAttribute("data-ui-open", !noted.includes(each.dataset.told));
}

on("click", "[data-noted]", (button) => {
  noted = [...noted, button.closest("[data-told]").dataset.told].slice(-KEPT);
  remember(KEY, JSON.stringify(noted));
  refresh();
});
document.addEventListener("regions", refresh);
