// Countdowns by the server's time, so that a device's wrong clock changes nothing.
import { all } from "../../common/scripts/dom.js";

const URGENT = 10;
let offset = 0;
/** @type {number} */
let stoppedAt;
let heardAt = 0;
let cutOff = false;

const now = () => offset + performance.now() / 1000;

/** @param {number} seconds */
export function setServerTime(seconds) {
  offset = seconds - performance.now() / 1000;
}

/**
 * In an outage the server's clocks stand still, as of this time.
 * @param {number} seconds
 */
export function setStoppedAt(seconds) {
  stoppedAt = seconds;
}

/**
 * A silent server may be in an outage too, so the clocks wait as they were when it last spoke.
 * @param {boolean} connected
 */
export function setConnected(connected) {
  cutOff = !connected;
  if (connected) heardAt = now();
}

export function refreshCountdowns() {
  const stillAt = stoppedAt || (cutOff ? heardAt : undefined);
  for (const element of all("[data-deadline]")) {
    const left = Math.max(0, Math.ceil(Number(element.dataset.deadline) - (stillAt || now())));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (element.textContent !== text) element.textContent = text;
    element.toggleAttribute("data-ui-urgent", left <= URGENT && !stillAt);
    element.toggleAttribute("data-ui-still", Boolean(stillAt));
  }
}

setServerTime(Number(document.body.dataset.now));
setConnected(true);
setInterval(refreshCountdowns, 250);
