// Counts the picks, and lets only a whole answer go.
import "../board/board.js";
import { all, byId } from "../common/scripts/dom.js";
import "../common/scripts/share.js";

function countPicks() {
  for (const form of all("form[data-count]")) {
    const picks = all("input[name=seats]:checked").length;
    byId("picks").textContent = `${picks}/${form.dataset.count}`;
    form.querySelector("button").disabled = picks !== Number(form.dataset.count);
  }
}

document.addEventListener("change", countPicks);
// A browser puts the ticks back only after the script has run.
addEventListener("pageshow", countPicks);
countPicks();

// The pocket edition's pages are framed, and a link to one is the shell's address with its path.
for (const origin of all("[data-alone] #line .origin")) origin.textContent = `${top.location.href.split("#")[0]}#`;
