// Steps through a finished game without reloading. The address always names the proposal shown.
import "../board/board.js";
import { all, byId, on, targetOf } from "../common/scripts/dom.js";
import { toast } from "../common/scripts/messages.js";
import { asker, showParts } from "../common/scripts/parts.js";
import "../common/scripts/share.js";

const slider = byId("step");
const last = Number(slider.max);
const opening = slider.value;
const ask = asker();
/** @type {Map<number, Drawn>} */
const seen = new Map();
const CITATIONS = "#analysis a[href^='?proposal=']";

/** @param {number} wanted */
async function show(wanted) {
  slider.valueAsNumber = wanted; // The slider keeps it within the game.
  const step = slider.valueAsNumber;
  aim(byId("previous"), Math.max(step - 1, 0), step);
  aim(byId("next"), Math.min(step + 1, last), step);
  const { html, problem } = seen.get(step) || (await ask(`${slider.dataset.source}?proposal=${step}`));
  if (problem) toast(problem);
  if (!html) return;
  seen.set(step, { html });
  if (step !== slider.valueAsNumber) return;
  showParts(html);
  history.replaceState(history.state, "", `?proposal=${step}`);
}

/** @param {HTMLAnchorElement} link @param {number} target @param {number} step */
function aim(link, target, step) {
  link.href = `?proposal=${target}`;
  link.setAttribute("aria-disabled", String(target === step));
}

const stepInAddress = () => Number(new URLSearchParams(location.search).get("proposal") || opening);
/** @param {MouseEvent | KeyboardEvent} event */
const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

on("click", ".stepper a", (link, event) => {
  if (hasModifier(event)) return;
  event.preventDefault();
  show(slider.valueAsNumber + (link.id === "next" ? 1 : -1));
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
slider.addEventListener("input", () => show(slider.valueAsNumber));

addEventListener("keydown", (event) => {
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // The slider and the tables that scroll have their own use for the arrows.
  if (!stride || hasModifier(event) || targetOf(event).closest("input, [tabindex='0']")) return;
  event.preventDefault();
  show(slider.valueAsNumber + stride);
});
