// Speech and tones. Speech may be missing, late, or fail without a word, so it is never trusted.
import { playNotes, soundOnTap } from "../common/scripts/sound.js";

const language = document.documentElement.lang;
const accent = document.getElementById("page-script").dataset.voice;
const synthesis = window.speechSynthesis;
const MUST_START_WITHIN = 4000;
// No voice says a line this fast, and none needs this long.
const SHORTEST_LINE = 150;
/** @param {string} text */
const longest = (text) => 4000 + 150 * text.length;

// Each note is a pitch and a length in seconds.
/** @type {Record<string, Note[]>} */
const TUNES = {
  line: [[392, 0.35]],
  look: [
    [523, 0.18],
    [784, 0.4],
  ],
  alarm: Array(6).fill([988, 0.12, 0.2]),
  end: [
    [523, 0.2],
    [659, 0.2],
    [784, 0.2],
    [1047, 1.2],
  ],
};

/** @type {SpeechSynthesisUtterance} */
let utterance; // Chrome drops the events of one that nothing refers to.

/** @param {SpeechSynthesisVoice} voice */
const hasAccent = (voice) => Number(voice.lang.replace("_", "-") === accent);
const ourVoices = () =>
  synthesis
    .getVoices()
    .filter((voice) => voice.lang.toLowerCase().startsWith(language))
    .sort((one, other) => hasAccent(other) - hasAccent(one));

/** Some devices list no voices and still speak, so an empty list is worth a try. */
export const maySpeak = () => Boolean(synthesis) && (ourVoices().length > 0 || synthesis.getVoices().length === 0);

/** @param {() => void} handle */
export const onVoices = (handle) =>
  synthesis && synthesis.addEventListener && synthesis.addEventListener("voiceschanged", handle);

/**
 * Resolves, always, to whether the text seems to have been spoken.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export function speak(text) {
  return new Promise((resolve) => {
    const asked = performance.now();
    let timer = setTimeout(resolve, MUST_START_WITHIN, false);
    utterance = new SpeechSynthesisUtterance(text);
    // A local voice needs no internet.
    const voice = ourVoices().find((each) => each.localService) || ourVoices()[0];
    utterance.lang = voice ? voice.lang.replace("_", "-") : language;
    if (voice) utterance.voice = voice;
    utterance.onstart = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, longest(text), true);
    };
    utterance.onend = () => resolve(performance.now() - asked >= SHORTEST_LINE);
    utterance.onerror = () => resolve(false);
    hush();
    synthesis.speak(utterance);
  }).catch(() => false);
}

export function hush() {
  if (synthesis && (synthesis.speaking || synthesis.pending)) synthesis.cancel();
}

/** @param {string} name */
export const playTune = (name) => playNotes(TUNES[name], { type: "triangle", volume: 0.7 });

soundOnTap();
