// The shared screen makes the table's sounds, and sizes the history so that all of it shows.
import { all, byId } from "../common/scripts/dom.js";
import { wakeAudio } from "../common/scripts/sound.js";
import { isHeard, sound } from "../table/drama/sounds.js";
import { reconnectWith } from "../table/scripts/connection.js";
import "./story.js";

// As in screen.css.
const EVENTS_SHOWN = 3;
let audio;
let sounding = false;
let laid;

/** Phones keep quiet only while this screen can really be heard. */
function refreshSound() {
  const unlocked = audio?.state === "running";
  byId("unlock").hidden = unlocked || !isHeard() || !window.AudioContext;
  if (sounding === (unlocked && isHeard())) return;
  sounding = !sounding;
  reconnectWith(sounding ? "&sounds=on" : "");
  sound("token");
}

addEventListener("click", () => {
  if (!isHeard() || !window.AudioContext) return;
  audio = wakeAudio();
  audio.onstatechange = refreshSound;
  refreshSound();
});
byId("cues").addEventListener("change", refreshSound);

function follow() {
  const count = (selector) => all(selector).length;
  const now = { token: count("#seats .on-team, .roster [data-seat]"), card: count("#seats [data-card=back]") };
  const over = Boolean(document.querySelector(".ending"));
  for (const name in now) if (laid && !over && now[name] > laid[name]) sound(name);
  laid = now;
  const chances = all("#hints .an-now");
  all("#seats li").forEach((chair, seat) => {
    if (chances[seat]) chair.dataset.uiChance = chances[seat].textContent;
    else delete chair.dataset.uiChance;
  });
  document.body.dataset.uiPhase = document.querySelector(".dock").dataset.phase;
  document.body.style.setProperty("--proposals", Math.max(count(".history thead [scope=col]"), 1));
  document.body.style.setProperty("--notes", Math.min(count(".history > .deed"), EVENTS_SHOWN) + 1);
}

document.addEventListener("regions", follow);
follow();
refreshSound();
