// Calls each player on this device to each thing that they have been shown in secret, oldest first.
import { all, byId, on, recall, remember } from "../../common/scripts/dom.js";
import { sound } from "../drama/sounds.js";
import { dropCurtains, lift } from "./privacy.js";

const dialog = byId("secret-dialog");
const keyOf = ({ dataset }) => `secret.${document.body.dataset.table}.${dataset.player}.${dataset.secret}`;
// For a browser that stores nothing.
const seen = new Set();
// Players whose call was put away with the curtain down. It comes back when they next lift one.
const absent = new Set();
let open;

function isDue(secret) {
  const key = keyOf(secret);
  const unseen = !seen.has(`${key} ${secret.dataset.round}`) && recall(key) !== secret.dataset.round;
  return unseen && !absent.has(secret.dataset.player);
}

export function refreshSecrets() {
  if (!dialog || open?.isConnected) return;
  open = all("[data-secret]", dialog).find(isDue);
  for (const each of all("[data-secret]", dialog)) each.toggleAttribute("data-ui-open", each === open);
  if (!open) return dialog.close();
  // The device is about to change hands.
  dropCurtains();
  if (!dialog.open) dialog.showModal();
  if (sound("your turn")) navigator.vibrate?.([70, 60, 70]);
}

dialog?.addEventListener("close", () => {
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
  const player = button.closest("[data-player]")?.dataset.player;
  if (!absent.delete(player)) return;
  refreshSecrets();
  if (open?.dataset.player === player) lift(open);
});
