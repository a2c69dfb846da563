// The lobby's table. The host drags one seat onto another, or taps both, and the two change places.
import { all, on, targetOf } from "../../common/scripts/dom.js";
import { showFaces } from "../controls/dialogs.js";
import { playerOf, send } from "../scripts/commands.js";

const DRAG_FROM = 8;
const seats = () => all("#roster [data-person]");
/** @type {string} */
let picked; // A player's id.
/** @type {{seat: HTMLElement, clientX: number, clientY: number, moved?: boolean, over?: boolean}} */
let drag;

export function refreshSeating() {
  if (!seats().some((seat) => seat.dataset.person === picked)) picked = undefined;
  for (const each of all("[data-person], [data-tools-of]")) {
    each.toggleAttribute("data-ui-picked", (each.dataset.person || each.dataset.toolsOf) === picked);
  }
  document.querySelector(".table").toggleAttribute("data-ui-arranging", picked !== undefined);
}

/** @param {string} person */
function pick(person) {
  picked = person;
  refreshSeating();
}

/** @param {HTMLElement} seat @param {string} one @param {string} other */
function swap(seat, one, other) {
  const order = seats().map(({ dataset: { person } }) =>
    Number(person === one ? other : person === other ? one : person),
  );
  if (one !== other) send(playerOf(seat), { type: "arrange", order });
  pick(undefined);
}

on("click", "#roster [data-person]", (seat, event) => {
  const { person } = seat.dataset;
  if (drag && drag.moved && event.detail) return;
  if (picked) swap(seat, picked, person);
  // The others can be put in any order round the host, so the host's own seat is free for this.
  else if (person === playerOf(seat)) showFaces(person);
  else pick(person);
});
// A picked seat's tools cover the QR code, so a tap anywhere else puts the seat down.
on("click", "body", (_, event) => picked && !targetOf(event).closest("[data-person]") && pick(undefined));
on("keydown", "body", (_, { key }) => key === "Escape" && pick(undefined));

on("pointerdown", "#roster [data-person]", (seat, { clientX, clientY }) => (drag = { seat, clientX, clientY }));
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag || drag.over) return;
  const [x, y] = [clientX - drag.clientX, clientY - drag.clientY];
  if (Math.hypot(x, y) > DRAG_FROM) drag.moved = true;
  if (drag.moved) drag.seat.style.transform = `translate(${x}px, ${y}px)`;
  drag.seat.parentElement.style.zIndex = "3";
});
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, ({ clientX, clientY }) => {
    if (!drag || drag.over) return;
    drag.over = true;
    drag.seat.style.transform = drag.seat.parentElement.style.zIndex = "";
    const touched = document.elementFromPoint(clientX, clientY);
    const under = touched && touched.closest("[data-person]");
    if (drag.moved && under && type === "pointerup") swap(under, drag.seat.dataset.person, under.dataset.person);
  });
}
