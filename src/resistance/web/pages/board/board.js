// Keeps the table of any page laid out and moving, whatever changes it.
import { all } from "../common/scripts/dom.js";
import { followPieces } from "./motion.js";
import { arrange } from "./ring.js";

const sizes = new ResizeObserver(refreshBoard);
let table;

export function refreshBoard() {
  const shown = document.querySelector(".table");
  if (shown !== table) {
    sizes.disconnect();
    if ((table = shown)) sizes.observe(table);
  }
  if (!table) return;
  const mine = document.querySelector("[data-my-seats]")?.dataset.mySeats.split(" ") ?? [];
  for (const seat of all("[data-seat]")) seat.toggleAttribute("data-ui-mine", mine.includes(seat.dataset.seat));
  arrange(table);
  followPieces(table);
}

new MutationObserver(refreshBoard).observe(document.querySelector("main"), { childList: true, subtree: true });
document.addEventListener("change", refreshBoard);
refreshBoard();
