// Keeps the table of any page laid out and moving, whatever changes it.
import "../common/scripts/page.js";
import { all, mySeats } from "../common/scripts/dom.js";
import { followPieces } from "./motion.js";
import { arrange } from "./ring.js";

const sizes = new ResizeObserver(refreshBoard);
/** @type {HTMLElement} */
let table;

export function refreshBoard() {
  const shown = document.querySelector(".table");
  if (shown !== table) {
    sizes.disconnect();
    table = shown;
    if (table) sizes.observe(table);
  }
  if (!table) return;
  const mine = mySeats();
  for (const seat of all("[data-seat]")) seat.toggleAttribute("data-ui-mine", mine.includes(seat.dataset.seat));
  arrange(table);
  followPieces(table);
}

new MutationObserver(refreshBoard).observe(document.querySelector("main"), { childList: true, subtree: true });
document.addEventListener("change", refreshBoard);
refreshBoard();
