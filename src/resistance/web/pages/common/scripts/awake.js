// Keeps the screen on. Plain HTTP has no wake lock, and there a playing video may do instead.
let lock;
let video;

async function keepAwake(event) {
  if (document.hidden) return;
  try {
    if (navigator.wakeLock) {
      if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
    } else if (video || event?.type === "click") {
      video ??= blankVideo();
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
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(1),
  });
  element.setAttribute("aria-hidden", "true");
  paint();
  setInterval(paint, 1000);
  document.body.append(element);
  return element;
}

addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
