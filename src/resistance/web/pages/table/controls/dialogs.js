// Opening and closing dialogs, joining, and moving a seat to another device.
import { playerOf, post } from "../scripts/commands.js";
import { byId, on } from "../../common/scripts/dom.js";
import "../../common/scripts/share.js";

function show(id) {
  document.querySelector("dialog[open]")?.close();
  byId(id).showModal();
}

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
on("submit", "#join", async (form, event) => {
  event.preventDefault();
  const watching = Boolean(event.submitter?.matches("[data-watching]"));
  const html = await post("join", null, { name: form.elements.name.value, watching });
  if (!html) return;
  byId("namesake-dialog")?.remove();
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
byId("move-dialog")?.addEventListener("close", () => byId("move-code-holder").replaceChildren());

/** Once the seat has gone, its code is of no more use. */
export function closeFinishedMove() {
  const dialog = byId("move-dialog");
  if (dialog?.open && !document.querySelector(`#menu [data-key="mine-${dialog.dataset.player}"]`)) dialog.close();
}

// A scanned move code only fills the form in: opening a link must never take a seat.
function offerScannedCode() {
  const [, moveCode] = location.hash.match(/^#move=(\w+)$/) ?? [];
  const field = byId("move-code-field");
  if (!moveCode || !field) return;
  history.replaceState(null, "", location.pathname);
  show("menu-dialog");
  field.value = moveCode;
  field.form.querySelector("button").focus();
}
addEventListener("hashchange", offerScannedCode);
offerScannedCode();
