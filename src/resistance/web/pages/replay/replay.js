// Steps through a finished game without reloading. The address always names the proposal shown.
import "../board/board.js";
import { all, byId, on, targetOf } from "../common/scripts/dom.js";
import { toast } from "../common/scripts/messages.js";
import { asker, showParts } from "../common/scripts/parts.js";
import "../common/scripts/share.js";
import "../review/in_replay.js";

const slider = byId("step");
const opening = slider.value;
const ask = asker();
/** @type {Map<number, Drawn>} */
const seen = new Map();
const CITATIONS = "#analysis a[href^='?proposal=']";
const watch = new URLSearchParams(location.search).get("watch");
/** @param {number} step */
const queryOf = (step) => `?proposal=${step}${watch ? `&watch=${encodeURIComponent(watch)}` : ""}`;

/** @param {number} wanted */
async function show(wanted) {
  slider.valueAsNumber = wanted; // The slider keeps it within the game.
  const step = slider.valueAsNumber;
  aimButtons(step);
  const { html, problem } = seen.get(step) || (await ask(slider.dataset.source + queryOf(step)));
  if (problem) toast(problem);
  if (!html) return;
  seen.set(step, { html });
  if (step !== slider.valueAsNumber) return;
  showParts(html);
  // Without spoilers, the game's length is learned one step at a time.
  slider.max = String(Math.max(Number(slider.max), Number(all("[data-reach]")[0].dataset.reach)));
  aimButtons(step);
  history.replaceState(history.state, "", queryOf(step));
}

/** @param {number} step */
function aimButtons(step) {
  const targets = { previous: Math.max(step - 1, 0), next: Math.min(step + 1, Number(slider.max)) };
  for (const [id, target] of Object.entries(targets)) {
    byId(id).setAttribute("href", queryOf(target));
    byId(id).setAttribute("aria-disabled", String(target === step));
  }
}

/** Whoever steps from below all that a step changes is taken back to the table. @param {number} wanted */
function stepTo(wanted) {
  if (byId("story").getBoundingClientRect().bottom < innerHeight / 3) scrollTo(0, 0);
  show(wanted);
}

const stepInAddress = () => Number(new URLSearchParams(location.search).get("proposal") || opening);
/** @param {MouseEvent | KeyboardEvent} event */
const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

on("click", "#previous, #next", (link, event) => {
  if (hasModifier(event)) return;
  event.preventDefault();
  stepTo(slider.valueAsNumber + (link.id === "next" ? 1 : -1));
});
on("click", CITATIONS, async (link, event) => {
  if (hasModifier(event)) return;
  event.preventDefault();
  // Steps differ in height, so Back finds the reader's place by the link, and not by a distance.
  history.replaceState({ citation: all(CITATIONS).indexOf(link), top: link.getBoundingClientRect().top }, "");
  history.pushState(null, "", link.href);
  await show(stepInAddress());
  slider.focus({ preventScroll: true });
  scrollTo(0, 0);
});
addEventListener("popstate", async ({ state }) => {
  if (stepInAddress() !== slider.valueAsNumber) await show(stepInAddress());
  await new Promise(requestAnimationFrame); // The browser's own scrolling comes first.
  const link = all(CITATIONS)[state && state.citation];
  if (!link) return;
  link.focus({ preventScroll: true });
  scrollBy(0, link.getBoundingClientRect().top - state.top);
});
slider.addEventListener("input", () => stepTo(slider.valueAsNumber));

addEventListener("keydown", (event) => {
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // The slider and the tables that scroll have their own use for the arrows.
  if (!stride || hasModifier(event) || targetOf(event).closest("input, [tabindex='0']")) return;
  event.preventDefault();
  show(slider.valueAsNumber + stride);
});
