// The lobby's table. The host drags one seat onto another, or taps both, and the two change places.
import { all, on } from "../../common/scripts/dom.js";
import { playerOf, send } from "../scripts/commands.js";
import { showFaces } from "../controls/dialogs.js";

const DRAG_FROM = 8;
const seats = () => all("#roster [data-person]");
let picked; // A player's id.
let drag;

export function refreshSeating() {
  if (!seats().some((seat) => seat.dataset.person === picked)) picked = undefined;
  for (const each of all("[data-person], [data-tools-of]")) {
    each.toggleAttribute("data-ui-picked", (each.dataset.person ?? each.dataset.toolsOf) === picked);
  }
  document.querySelector(".table").toggleAttribute("data-ui-arranging", picked !== undefined);
}

function pick(person) {
  picked = person;
  refreshSeating();
}

function swap(seat, one, other) {
  const order = seats().map(({ dataset: { person } }) =>
    Number(person === one ? other : person === other ? one : person),
  );
  if (one !== other) send(playerOf(seat), { type: "arrange", order });
  pick(undefined);
}

on("click", "#roster [data-person]", (seat, event) => {
  const { person } = seat.dataset;
  if (drag?.moved && event.detail) return;
  if (picked) swap(seat, picked, person);
  // The others can be put in any order round the host, so the host's own seat is free for this.
  else if (person === playerOf(seat)) showFaces(person);
  else pick(person);
});
// A picked seat's tools cover the QR code, so a tap anywhere else puts the seat down.
on("click", "body", (_, { target }) => picked && !target.closest("[data-person]") && pick(undefined));
on("keydown", "body", (_, { key }) => key === "Escape" && pick(undefined));

on("pointerdown", "#roster [data-person]", (seat, { clientX, clientY }) => (drag = { seat, clientX, clientY }));
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag || drag.over) return;
  const [x, y] = [clientX - drag.clientX, clientY - drag.clientY];
  drag.moved ||= Math.hypot(x, y) > DRAG_FROM;
  if (drag.moved) drag.seat.style.transform = `translate(${x}px, ${y}px)`;
  drag.seat.parentNode.style.zIndex = 3;
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, ({ clientX, clientY }) => {
    if (!drag || drag.over) return;
    drag.over = true;
    drag.seat.style.transform = drag.seat.parentNode.style.zIndex = "";
    const under = document.elementFromPoint(clientX, clientY)?.closest("[data-person]");
    if (drag.moved && under && type === "pointerup") swap(under, drag.seat.dataset.person, under.dataset.person);
  });
}
