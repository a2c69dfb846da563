// Plays each new reveal. The rest of the page waits for it, so that nothing spoils the last card.
import { all, byId } from "../../common/scripts/dom.js";
import { announce } from "../../common/scripts/messages.js";

const MOST_QUEUED = 2;
const spotlight = byId("spotlight");
const seen = new Set(all("[data-reveal]").map((reveal) => reveal.dataset.reveal));
let skip = () => {};

/** The reveals in the stage region that have not been shown yet. */
export function takeNewReveals() {
  const fresh = all("[data-reveal]", byId("stage")).filter((reveal) => !seen.has(reveal.dataset.reveal));
  for (const reveal of fresh) seen.add(reveal.dataset.reveal);
  return document.hidden ? [] : fresh.slice(-MOST_QUEUED).map((reveal) => reveal.cloneNode(true));
}

export async function play(reveal) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const oneByOne = "oneByOne" in reveal.dataset;
  let skipped = false;
  const pause = (milliseconds) =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, skipped ? 0 : milliseconds);
      skip = () => ((skipped = true), clearTimeout(timer), resolve());
    });

  if (oneByOne) shuffle(reveal.querySelector(".cards"));
  spotlight.replaceChildren(reveal);
  spotlight.hidden = false;
  if (!still) await pause(500);
  for (const card of all(".flip", reveal)) {
    card.classList.add("turned");
    if (oneByOne && !still) await pause(750);
  }
  if (!oneByOne && !still) await pause(400);
  reveal.classList.add("decided");
  announce(reveal.querySelector(".verdict").textContent);
  await pause(oneByOne ? 1400 : 1800);
  spotlight.hidden = true;
  spotlight.replaceChildren();
}

function shuffle(row) {
  for (let left = row.children.length; left > 0; left--) {
    row.append(row.children[Math.floor(Math.random() * left)]);
  }
}

spotlight.addEventListener("click", () => skip());
addEventListener("keydown", (event) => event.key === "Escape" && skip());
