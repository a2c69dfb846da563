// Countdowns by the server's time, so that a device's wrong clock changes nothing.
import { all } from "../../common/scripts/dom.js";

const URGENT = 10;
let offset;

export function setServerTime(seconds) {
  offset = seconds - performance.now() / 1000;
}

export function refreshCountdowns() {
  for (const element of all("[data-deadline]")) {
    const left = Math.max(0, Math.ceil(element.dataset.deadline - offset - performance.now() / 1000));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (element.textContent !== text) element.textContent = text;
    element.toggleAttribute("data-ui-urgent", left <= URGENT);
  }
}

setServerTime(Number(document.body.dataset.now));
setInterval(refreshCountdowns, 250);
