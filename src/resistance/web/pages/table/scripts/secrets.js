// Calls each player on this device, once, to whatever they have been shown in secret.
import { all, byId, recall, remember } from "../../common/scripts/dom.js";
import { sound } from "../drama/sounds.js";
import { dropCurtains, lift } from "./privacy.js";

const dialog = byId("secret-dialog");
const keyOf = ({ dataset }) => `secret.${document.body.dataset.table}.${dataset.player}`;
// For a browser that stores nothing.
const seen = new Map();
let open;

export function refreshSecrets() {
  if (!dialog) return;
  // Another secret for the same player takes the place of the one that they are called to.
  if (open?.isConnected) return;
  open = all("[data-secret]", dialog).find((each) => each.dataset.secret !== (seen.get(keyOf(each)) ?? recall(keyOf(each))));
  for (const each of all("[data-secret]", dialog)) each.toggleAttribute("data-ui-open", each === open);
  if (!open) return dialog.close();
  if (!dialog.open) dialog.showModal();
  // Whoever has just made the move still holds the device.
  if ("own" in open.dataset) lift(open);
  else if (sound("your turn")) navigator.vibrate?.([70, 60, 70]);
}

dialog?.addEventListener("close", () => {
  if (dialog.open || !open) return;
  seen.set(keyOf(open), open.dataset.secret);
  remember(keyOf(open), open.dataset.secret);
  open = undefined;
  dropCurtains();
  refreshSecrets();
});
