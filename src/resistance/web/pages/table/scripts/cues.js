// A sound, a buzz and the tab's title when this device is asked something. None depends on a role.
import { all, byId, recall, remember } from "../../common/scripts/dom.js";

const title = document.title;
const toggle = byId("cues");
let cued = new Set(all("[data-cue]").map((element) => element.dataset.cue));
let audio;

export function refreshCues() {
  const cues = all("[data-cue]").map((element) => element.dataset.cue);
  document.title = cues.length ? `● ${document.body.dataset.yourTurn} · ${title}` : title;
  if (toggle?.checked && cues.some((cue) => !cued.has(cue))) ring();
  cued = new Set(cues);
}

function ring() {
  if (!audio) return; // Browsers allow neither before the first tap.
  navigator.vibrate?.([70, 60, 70]);
  [523, 784].forEach((pitch, index) => {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

if (toggle) {
  toggle.checked = recall("muted") !== "yes";
  toggle.addEventListener("change", () => remember("muted", toggle.checked ? "no" : "yes"));
  addEventListener("click", () => {
    if (!toggle.checked || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}
