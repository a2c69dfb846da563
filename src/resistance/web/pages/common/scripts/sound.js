// The page's one source of sound. Browsers allow it only from a tap, and may take it away again.
/** @type {AudioContext} */
let audio;

/** The AudioContext, made and woken if need be. Call it during a tap. */
export function wakeAudio() {
  if (!audio) audio = new AudioContext();
  audio.resume().catch(() => {});
  return audio;
}

/** From now on, each tap at which `wanted()` holds lets the page play later, unprompted. */
export function soundOnTap(wanted = () => true) {
  const unlock = () => {
    if (!wanted() || !window.AudioContext) return;
    // Or else an iPhone's silent switch mutes it.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    wakeAudio();
  };
  addEventListener("click", unlock, true);
}

/**
 * Each note is `[pitch, seconds, step]`: the next starts `step` later, or else when this one ends.
 * A pitch of 0 is a rest. Returns false if no tap has allowed sound yet.
 * @param {Note[]} notes
 * @param {{type?: OscillatorType, volume?: number}} given
 */
export function playNotes(notes, { type = "sine", volume = 0.15 } = {}) {
  if (!audio) return false;
  let start = audio.currentTime;
  for (const [frequency, seconds, step = seconds] of notes) {
    const tone = new OscillatorNode(audio, { frequency, type });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(volume, start);
    fading.gain.exponentialRampToValueAtTime(volume / 50, start + seconds);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
    start += step;
  }
  return true;
}
