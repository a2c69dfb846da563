// What is said shows for a moment at the speaker's seat, and counts as unread until Talk is seen.
import { centreOf } from "../../board/motion.js";
import { all, byId, dataOf, element, isShown, recall, remember } from "../../common/scripts/dom.js";

const MOST_WAITING = 3;
const READ = `read.${document.body.dataset.table}`;
const chat = byId("chat");
const table = document.querySelector(".table");
const spoken = () => all(".line[data-said]", chat);
/** @param {HTMLElement} line */
const timeOf = (line) => Number(dataOf(line).said || 0);
/** @param {HTMLElement} line */
const seatOf = (line) => table.querySelector(`[data-seat="${line.dataset.speaker}"]`);
/** @type {HTMLElement[]} */
const waiting = [];
let shownUpTo = timeOf(spoken().at(-1));
let readUpTo = Number(recall(READ) || 0);
let following = true;
let wasOpen = false;

export function refreshTalk() {
  const fresh = spoken().filter((line) => timeOf(line) > shownUpTo && seatOf(line));
  shownUpTo = Math.max(shownUpTo, timeOf(spoken().at(-1)));
  const idle = waiting.length === 0;
  waiting.push(...fresh);
  waiting.splice(1, Math.max(waiting.length - MOST_WAITING, 0));
  if (idle) speak();
}

async function speak() {
  for (; waiting.length > 0; waiting.shift()) {
    const [line, seat] = [waiting[0], seatOf(waiting[0])];
    if (!seat) continue;
    const text = line.querySelector(".words").textContent;
    const bubble = element("p", "bubble");
    bubble.setAttribute("aria-hidden", "true");
    bubble.append(seat.querySelector(".face").cloneNode(), Object.assign(element("bdi", ""), { textContent: text }));
    // It keeps to the middle, where it covers nobody, on the speaker's side.
    const [from, to] = [centreOf(seat), centreOf(table)];
    const side = Math.abs(from.x - to.x) < seat.clientWidth / 2 ? "centre" : from.x < to.x ? "left" : "right";
    table.dataset.uiSpeech = `${from.y < to.y ? "top" : "bottom"} ${side}`;
    table.querySelector(".middle").append(bubble);
    seat.dataset.uiSpeaking = "";
    // A later line cuts this one short, so that the table never lags behind the chat.
    const least = seat.matches("[data-ui-mine]") ? 800 : 2200;
    const isOvertaken = () => waiting.some((next) => timeOf(next) > timeOf(line));
    for (
      let shown = 0;
      shown < Math.min(2200 + 45 * text.length, 6000) && !(shown >= least && isOvertaken());
      shown += 200
    ) {
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    bubble.remove();
    delete seat.dataset.uiSpeaking;
    delete table.dataset.uiSpeech;
  }
}

function markUnread() {
  const open = !chat.closest(".panel-of-tab") || isShown(chat.closest(".panel-of-tab"));
  const unread = spoken().filter((line) => timeOf(line) > readUpTo && !("uiMine" in dataOf(seatOf(line))));
  if (open && !wasOpen) {
    for (const line of spoken()) line.toggleAttribute("data-ui-first-unread", line === unread[0]);
    following = true;
  }
  if (open && following) chat.scrollTop = chat.scrollHeight;
  wasOpen = open;
  const counter = byId("unread");
  if (!counter) return;
  if (open && unread.length > 0) {
    readUpTo = timeOf(unread.at(-1));
    remember(READ, String(readUpTo));
  }
  counter.textContent = open ? "" : String(unread.length || "");
}

chat.addEventListener("scroll", () => (following = chat.scrollHeight - chat.scrollTop - chat.clientHeight < 30));
document.addEventListener("tabs", markUnread);
