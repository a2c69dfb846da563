// In a club's lobby, the shared screen lays the standings on the table.
import { byId, dataOf } from "../common/scripts/dom.js";
import { asker } from "../common/scripts/parts.js";

const LOOK_EVERY = 15000;
const ask = asker();
/** @type {string} */
let shownFor;

/** @param {{again?: boolean}} given */
async function follow({ again }) {
  const { club } = dataOf(document.querySelector("[data-club]"));
  if (club === shownFor && !again) return;
  shownFor = club;
  const { html = "" } =
    club === undefined
      ? {}
      : await ask(`${document.body.dataset.table}/club/screen?lang=${document.documentElement.lang}`);
  if (club === shownFor) byId("club").innerHTML = html.trim();
}

document.addEventListener("regions", () => follow({}));
// Another table's game moves the standings too, and the organiser may allow them.
setInterval(follow, LOOK_EVERY, { again: true });
follow({});
