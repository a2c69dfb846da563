// The shared screen makes the table's sounds, and sizes the history and its texts so that all shows.
import "../table/scripts/table.js";
import { all, byId } from "../common/scripts/dom.js";
import { wakeAudio } from "../common/scripts/sound.js";
import { isHeard, sound } from "../table/drama/sounds.js";
import { reconnectWith } from "../table/scripts/connection.js";
import "./story.js";
import "../club/on_screen.js";

// As in screen.css.
const EVENTS_SHOWN = 3;
const SCALES = [1, 0.9, 0.8, 0.7, 0.6];
/** @type {AudioContext} */
let audio;
let sounding = false;
/** @type {Record<string, number>} */
let laid;

/** Phones keep quiet only while this screen can really be heard. */
function refreshSound() {
  const unlocked = Boolean(audio) && audio.state === "running";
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

/**
 * Nothing scrolls on a TV, so a text that overflows its box gets the largest type that fits.
 * @param {HTMLElement} box
 * @param {() => boolean} overflows
 */
function fit(box, overflows) {
  box.style.removeProperty("--fit");
  box.toggleAttribute("data-ui-fit", false);
  for (const scale of SCALES) {
    if (!overflows()) return;
    box.toggleAttribute("data-ui-fit", true);
    box.style.setProperty("--fit", String(scale));
  }
}

function fitTexts() {
  const [dock, rules] = [byId("dock"), byId("in_force")];
  fit(dock, () => all(".prompt", dock).some((prompt) => prompt.offsetHeight > dock.offsetHeight));
  fit(rules, () => rules.scrollHeight > rules.clientHeight + 1);
}

function follow() {
  /** @param {string} selector */
  const count = (selector) => all(selector).length;
  /** @type {Record<string, number>} */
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
  document.body.style.setProperty("--proposals", String(Math.max(count(".history thead [scope=col]"), 1)));
  const events = Math.min(count(".history > .deed"), EVENTS_SHOWN);
  const legendLines = new Set(all(".history > .legend > span").map((entry) => entry.offsetTop)).size;
  document.body.style.setProperty("--notes", String(over ? events + 1 : events + legendLines));
  fitTexts();
}

document.addEventListener("regions", follow);
addEventListener("resize", fitTexts);
document.fonts.addEventListener("loadingdone", fitTexts);
follow();
refreshSound();
