// Nobody scrolls a TV, so a column that long names or a long game overfill shrinks to fit.
import { all } from "../common/scripts/dom.js";

const SMALLEST = 0.5;
const STEP = 0.04;

function fit() {
  for (const column of all(".play, .aside")) {
    for (let zoom = 1; zoom >= SMALLEST; zoom -= STEP) {
      column.style.zoom = zoom;
      if (column.scrollHeight <= column.clientHeight + 1) break;
    }
  }
}

new MutationObserver(fit).observe(document.querySelector("main"), { childList: true, characterData: true, subtree: true });
addEventListener("resize", fit);
fit();
