// Entering a show of hands: the running count, and one tap for a vote that everyone approves.
import { all, on } from "../../common/scripts/dom.js";

const boxes = () => all("input[form=hands]");

function tally() {
  const count = document.querySelector("#hands [data-tally]");
  if (!count) return;
  const raised = boxes().filter((box) => box.checked).length;
  count.textContent = count.dataset.tally.replace("#", String(raised));
  // Until a hand is marked, it must not look like the thing to tap.
  count.parentElement.classList.toggle("primary", raised > 0);
}

on("change", "[form=hands]", tally);
on("click", "[data-all-hands]", () => {
  const raised = !boxes().every((box) => box.checked);
  for (const box of boxes()) box.checked = raised;
  tally();
});
document.addEventListener("regions", tally);
