// Steps through a finished game without reloading. The address always names the proposal shown.
import { byId, on } from "../common/scripts/dom.js";
import { toast } from "../common/scripts/messages.js";
import { asker, showParts } from "../common/scripts/parts.js";
import "../common/scripts/share.js";

const slider = byId("step");
const last = Number(slider.max);
const ask = asker();
const seen = new Map();

async function show(wanted) {
  slider.value = wanted; // The slider keeps it within the game.
  const step = slider.valueAsNumber;
  aim(byId("previous"), Math.max(step - 1, 0), step);
  aim(byId("next"), Math.min(step + 1, last), step);
  const { html, problem } = seen.get(step) ?? (await ask(`${slider.dataset.source}?proposal=${step}`));
  if (problem) toast(problem);
  if (!html) return;
  seen.set(step, { html });
  if (step !== slider.valueAsNumber) return;
  showParts(html);
  history.replaceState(null, "", `?proposal=${step}`);
}

function aim(link, target, step) {
  link.href = `?proposal=${target}`;
  link.setAttribute("aria-disabled", target === step);
}

const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

on("click", ".stepper a", (link, event) => {
  if (hasModifier(event)) return;
  event.preventDefault();
  show(slider.valueAsNumber + (link.id === "next" ? 1 : -1));
});
on("click", "#analysis a[href^='?proposal=']", async (link, event) => {
  if (hasModifier(event)) return;
  event.preventDefault();
  await show(new URL(link.href).searchParams.get("proposal"));
  slider.focus({ preventScroll: true });
  scrollTo(0, 0);
});
slider.addEventListener("input", () => show(slider.valueAsNumber));

addEventListener("keydown", (event) => {
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // The slider and the tables that scroll have their own use for the arrows.
  if (!stride || hasModifier(event) || event.target.closest("input, [tabindex='0']")) return;
  event.preventDefault();
  show(slider.valueAsNumber + stride);
});
