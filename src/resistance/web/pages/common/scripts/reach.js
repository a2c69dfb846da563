// A question about the seats brings them into view, whatever the font and the names' lengths.
import { byId } from "./dom.js";

const GAP = 4;

/** Scroll to the top, or as far below it as the last seat needs. The first seat stays in view. */
export function bringSeatsIntoReach() {
  if (!document.querySelector(".seats input")) return;
  scrollTo(0, 0);
  const seats = document.querySelector(".seats").getBoundingClientRect();
  const dock = byId("dock").getBoundingClientRect();
  const floor = dock.left < seats.right ? Math.min(dock.top, innerHeight) : innerHeight;
  if (seats.bottom <= floor) return;
  // Notices stick under the bar.
  const ceiling = Math.max(bottomOf(document.querySelector(".bar")), bottomOf(byId("notices")));
  scrollTo(0, Math.min(seats.bottom + GAP - floor, seats.top - ceiling));
}

const bottomOf = (element) => element?.getBoundingClientRect().bottom ?? 0;
