// The table's sounds, all synthesised. Each marks something public, so none tells a neighbour a secret.
import { byId, recall, remember } from "../../common/scripts/dom.js";
import { playNotes, soundOnTap } from "../../common/scripts/sound.js";

/** @param {number} pitch @param {number} [step] @returns {Note} */
const knock = (pitch, step) => [pitch, 0.05, step];

/** @type {Record<string, [wave: OscillatorType, volume: number, notes: Note[]]>} */
const SOUNDS = {
  "your turn": [
    "sine",
    0.15,
    [
      [523, 0.3, 0.12],
      [784, 0.3],
    ],
  ],
  token: ["triangle", 0.25, [knock(620, 0.03), knock(410)]],
  card: ["triangle", 0.22, [knock(210, 0.025), knock(170)]],
  turn: ["triangle", 0.3, [knock(300, 0.04), knock(380, 0.04), knock(240)]],
  shuffle: [
    "triangle",
    0.14,
    [[0, 0.45], ...[520, 430, 560, 400, 540, 450, 580, 420, 500].map((pitch) => knock(pitch, 0.085))],
  ],
  heartbeat: [
    "sine",
    0.7,
    [
      [82, 0.16, 0.19],
      [66, 0.24],
    ],
  ],
  success: [
    "triangle",
    0.2,
    [
      [0, 0.2],
      [659, 0.35, 0],
      [988, 0.35],
    ],
  ],
  fail: [
    "sawtooth",
    0.14,
    [
      [0, 0.2],
      [110, 0.55, 0],
      [156, 0.55],
    ],
  ],
  reverse: [
    "triangle",
    0.2,
    [
      [0, 0.2],
      [440, 0.15, 0.09],
      [659, 0.15, 0.09],
      [440, 0.35],
    ],
  ],
  shot: ["square", 0.2, [1400, 610, 233, 97, 61].map((pitch, index) => [pitch, 0.06 + index * 0.1, 0.004])],
  "vote won": [
    "triangle",
    0.2,
    [
      [392, 0.2, 0.1],
      [523, 0.4],
    ],
  ],
  "vote lost": [
    "triangle",
    0.25,
    [
      [262, 0.2, 0.12],
      [196, 0.4],
    ],
  ],
  "mission won": [
    "triangle",
    0.2,
    [
      [392, 0.3, 0.1],
      [494, 0.3, 0.1],
      [587, 0.3, 0.1],
      [784, 0.8],
    ],
  ],
  "mission lost": [
    "sawtooth",
    0.1,
    [
      [196, 0.35, 0.2],
      [185, 0.35, 0.2],
      [131, 0.9, 0],
      [139, 0.9],
    ],
  ],
  victory: [
    "triangle",
    0.2,
    [
      [523, 0.2, 0.13],
      [523, 0.2, 0.13],
      [659, 0.2, 0.13],
      [784, 1, 0],
      [1047, 1],
    ],
  ],
  defeat: [
    "triangle",
    0.25,
    [
      [311, 0.4, 0.3],
      [294, 0.4, 0.3],
      [262, 1.1, 0],
      [131, 1.1],
    ],
  ],
};
SOUNDS["shot won"] = SOUNDS["mission won"];
SOUNDS["shot lost"] = SOUNDS["mission lost"];

const toggle = byId("cues");
export const isHeard = () => toggle.checked;

/**
 * A shared screen that makes the table's sounds leaves a phone only the cue for its own turn.
 * @param {string} name
 */
export function sound(name) {
  if (!isHeard() || (name !== "your turn" && document.querySelector("[data-screen-sounds]"))) return false;
  const [type, volume, notes] = SOUNDS[name];
  return playNotes(notes, { type, volume });
}

export function callPlayer() {
  if (sound("your turn") && navigator.vibrate) navigator.vibrate([70, 60, 70]);
}

toggle.checked = recall("muted") !== "yes";
toggle.addEventListener("change", () => remember("muted", toggle.checked ? "no" : "yes"));
soundOnTap(isHeard);
