// The role card and the curtains. A role is in the page only while its button is held.

import { all, byId, dataOf, on, onClose } from "../../common/scripts/dom.js";
import { onTop, toast } from "../../common/scripts/messages.js";
import { forgetCard } from "../dock/choosing.js";
import { closeNotes } from "../panels/notes.js";
import { post } from "./commands.js";

const TAP_NOT_HOLD = 300;
let request = 0;
/** @type {HTMLElement} */
let holder;
/** @type {number} */
let heldSince;

/** @param {HTMLElement} button @param {string} player */
async function showRole(button, player) {
  hideRole();
  holder = button;
  const mine = request;
  const card = onTop(byId("role-card"));
  const secret = Number(dataOf(button.closest("[data-secret]")).secret || 0);
  const html = await post("role", player, { secret }, []);
  if (mine !== request || !html) return;
  card.innerHTML = html.trim();
  card.toggleAttribute("data-ui-news", Boolean(card.querySelector(".news")));
  const lines = card.querySelector(".briefing");
  for (let size = 0.82; lines.scrollHeight > lines.clientHeight + 1 && size > 0.5; size -= 0.04)
    lines.style.fontSize = `${size}em`;
}

function hideRole() {
  request++;
  holder = undefined;
  byId("role-card").replaceChildren();
  for (const toggle of all("[data-peek-toggle]")) toggle.setAttribute("aria-pressed", "false");
}

/** A card must not outlast its button, which goes when the device moves on to the next player. */
export function hideOrphanedRole() {
  if (holder && !holder.isConnected) hideRole();
}

export function dropCurtains() {
  hideRole();
  forgetCard();
  closeNotes();
  for (const curtain of all("[data-ui-lifted]")) delete curtain.dataset.uiLifted;
}

/** @param {HTMLElement} curtain */
export function lift(curtain) {
  curtain.dataset.uiLifted = "";
  const behind = curtain.querySelector(".behind");
  behind.tabIndex = -1;
  behind.focus({ preventScroll: true });
}

/** @param {HTMLElement} button */
function hold(button) {
  heldSince = performance.now();
  // Or else iOS selects whatever text is near the finger.
  document.body.dataset.uiHolding = "";
  getSelection().removeAllRanges();
  showRole(button, button.dataset.peek);
}

function release() {
  if (heldSince === undefined) return;
  if (performance.now() - heldSince < TAP_NOT_HOLD) toast(document.body.dataset.keepHolding);
  heldSince = undefined;
  delete document.body.dataset.uiHolding;
  hideRole();
}

on("pointerdown", "[data-peek]", hold);
on("keydown", "[data-peek]", (button, event) => {
  if ([" ", "Enter"].includes(event.key) && !event.repeat) hold(button);
});
on("contextmenu", "[data-peek]", (_, event) => event.preventDefault());
for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, release);

on("click", "[data-peek-toggle]", (toggle) => {
  if (holder === toggle) return hideRole();
  showRole(toggle, toggle.dataset.peekToggle);
  toggle.setAttribute("aria-pressed", "true");
});
on("focusout", "[data-peek-toggle]", (toggle) => holder === toggle && hideRole());

on("click", "[data-lift]", (button) => {
  closeNotes();
  lift(button.closest(".curtain"));
});

// Before the app switcher takes its picture, or the page goes into the back-forward cache.
for (const type of ["blur", "pagehide"]) addEventListener(type, dropCurtains);
document.addEventListener("visibilitychange", dropCurtains);
onClose("role-dialog", dropCurtains);
