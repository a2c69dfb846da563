// Entering a show of hands: the running count, and one tap for a vote that everyone approves.
import { all, on } from "../../common/scripts/dom.js";

const boxes = () => all("[form=hands]");

function tally() {
  const count = document.querySelector("#hands [data-tally]");
  if (count) count.textContent = count.dataset.tally.replace("#", boxes().filter((box) => box.checked).length);
}

on("change", "[form=hands]", tally);
on("click", "[data-all-hands]", () => {
  const raised = !boxes().every((box) => box.checked);
  for (const box of boxes()) box.checked = raised;
  tally();
});
document.addEventListener("regions", tally);
