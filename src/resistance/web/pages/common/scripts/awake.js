// Keeps the screen on. Plain HTTP has no wake lock, and there a playing video may do instead.
import { wakeAudio } from "./sound.js";

/** @type {WakeLockSentinel} */
let lock;
/** @type {HTMLVideoElement} */
let video;

/** @param {Event} [event] */
async function keepAwake(event) {
  if (document.hidden) return;
  try {
    if (navigator.wakeLock) {
      if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
    } else if (video || (event && event.type === "click")) {
      wakeAudio();
      if (!video) video = blankVideo();
      if (video.paused) await video.play();
    }
  } catch {
    // Refused, as on a low battery. The next tap asks again.
  }
}

function blankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const brush = canvas.getContext("2d");
  brush.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
  const paint = () => brush.fillRect(0, 0, 16, 16);
  const element = Object.assign(document.createElement("video"), {
    className: "keep-awake",
    playsInline: true,
    srcObject: new MediaStream([...canvas.captureStream(1).getTracks(), silence()]),
  });
  element.setAttribute("aria-hidden", "true");
  paint();
  setInterval(paint, 1000);
  document.body.append(element);
  return element;
}

/** An iPhone stays awake only for a video that has sound and is not muted. */
function silence() {
  const audio = wakeAudio();
  const [source, outlet] = [new ConstantSourceNode(audio, { offset: 0 }), audio.createMediaStreamDestination()];
  source.connect(outlet);
  source.start();
  return outlet.stream.getAudioTracks()[0];
}

addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
