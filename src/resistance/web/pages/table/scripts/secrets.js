// Calls each player on this device to each thing that they have been shown in secret, oldest first.
import { all, byId, dataOf, on, onClose, recall, remember } from "../../common/scripts/dom.js";
import { callPlayer } from "../drama/sounds.js";
import { dropCurtains, lift } from "./privacy.js";

const dialog = byId("secret-dialog");
/** @param {HTMLElement} given */
const keyOf = ({ dataset }) => `secret.${document.body.dataset.table}.${dataset.player}.${dataset.secret}`;
// For a browser that stores nothing.
const seen = new Set();
// Players whose call was put away with the curtain down. It comes back when they next lift one.
const absent = new Set();
/** @type {HTMLElement} */
let open;

/** @param {HTMLElement} secret */
function isDue(secret) {
  const key = keyOf(secret);
  const unseen = !seen.has(`${key} ${secret.dataset.round}`) && recall(key) !== secret.dataset.round;
  return unseen && !absent.has(secret.dataset.player);
}

export function refreshSecrets() {
  if (!dialog || (open && open.isConnected)) return;
  open = all("[data-secret]", dialog).find(isDue);
  for (const each of all("[data-secret]", dialog)) each.toggleAttribute("data-ui-open", each === open);
  if (!open) return dialog.close();
  // The device is about to change hands.
  dropCurtains();
  if (!dialog.open) dialog.showModal();
  callPlayer();
}

onClose("secret-dialog", () => {
  if (dialog.open || !open) return;
  if (open.matches(".curtain:not([data-ui-lifted])")) absent.add(open.dataset.player);
  else {
    seen.add(`${keyOf(open)} ${open.dataset.round}`);
    remember(keyOf(open), open.dataset.round);
  }
  open = undefined;
  dropCurtains();
  refreshSecrets();
});

on("click", "[data-lift]", (button) => {
  const player = dataOf(button.closest("[data-player]")).player;
  if (!absent.delete(player)) return;
  refreshSecrets();
  if (open && open.dataset.player === player) lift(open);
});
