// A sound, a buzz and the tab's title when this device is asked something. None depends on a role.
import { all } from "../../common/scripts/dom.js";
import { notify, withdrawNotification } from "./notifications.js";
import { callPlayer } from "./sounds.js";

const title = document.title;
const cuesNow = () => all("[data-cue]").map((element) => element.dataset.cue);
let cued = new Set(cuesNow());

export function refreshCues() {
  const cues = cuesNow();
  document.title = cues.length ? `● ${document.body.dataset.yourTurn} · ${title}` : title;
  const fresh = cues.some((cue) => !cued.has(cue));
  // Browsers allow neither before the first tap.
  if (fresh) callPlayer();
  if (fresh) notify();
  else if (cues.length === 0) withdrawNotification();
  cued = new Set(cues);
}
