// Opening and closing dialogs, joining, and moving a seat to another device.

import { all, byId, dataOf, on, onClose, removeAll } from "../../common/scripts/dom.js";
import { playerOf, post } from "../scripts/commands.js";
import "../../common/scripts/share.js";

/** @param {string} id */
function show(id) {
  for (const open of all("dialog[open]")) open.close();
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
}

/** @param {string} player */
export function showFaces(player) {
  byId("faces-dialog").dataset.player = player;
  show("faces-dialog");
}

on("click", "[data-faces]", (button) => showFaces(button.dataset.faces));
on("click", "[data-open]", (button) => show(button.dataset.open));
on("click", "button[data-close]:not([data-command])", (button) => button.closest("dialog").close());
on("click", "dialog", (dialog, { target, clientX: x, clientY: y }) => {
  const box = dialog.getBoundingClientRect();
  if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) dialog.close();
});

// A name that is already at the table is answered with a dialog, which leads to its seat.
on("submit", "form#join", async (form, event) => {
  event.preventDefault();
  const watching = "watching" in dataOf(event.submitter);
  const html = await post("join", null, { name: new FormData(form).get("name"), watching });
  if (!html) return;
  removeAll("#namesake-dialog");
  document.body.insertAdjacentHTML("beforeend", html);
  show("namesake-dialog");
});

on("click", "[data-offer]", async (button) => {
  const player = playerOf(button);
  const html = await post("offers", player, {});
  if (!html) return;
  byId("move-code-holder").innerHTML = html;
  byId("move-dialog").dataset.player = player;
  show("move-dialog");
});
onClose("move-dialog", () => byId("move-code-holder").replaceChildren());

/** Once the seat has gone, its code is of no more use. */
export function closeFinishedMove() {
  const dialog = byId("move-dialog");
  if (dialog && dialog.open && !document.querySelector(`#menu [data-key="mine-${dialog.dataset.player}"]`))
    dialog.close();
}

// A scanned move code only fills the form in: opening a link must never take a seat.
function offerScannedCode() {
  const [, moveCode] = location.hash.match(/^#move=(\w+)$/) || [];
  const field = byId("move-code-field");
  if (!moveCode || !field) return;
  history.replaceState(null, "", location.pathname);
  show("menu-dialog");
  field.value = moveCode;
  field.form.querySelector("button").focus();
}
addEventListener("hashchange", offerScannedCode);
offerScannedCode();
