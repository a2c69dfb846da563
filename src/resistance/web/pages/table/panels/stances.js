// Talk by tapping: of one seat, or to the table. And while someone types, the bots wait.
import { all, byId, dataOf, on, onlySeat } from "../../common/scripts/dom.js";
import { morph } from "../../common/scripts/morph.js";
import { playerOf, send } from "../scripts/commands.js";

const TYPING_EVERY = 3000;
const dialog = byId("stances-dialog");
const sheet = () => byId("stances").firstElementChild;
const entry = () => dialog.querySelector(`[data-talk="${about}"]`);
/** @type {string} */
let about;
/** @type {string} */
let speaker;
/** @type {string} */
let chosenStep;
/** @type {Set<number>} */
const picked = new Set();
let typedAt = -Infinity;

export function refreshStances() {
  if (!dialog || !dialog.open) return;
  if (!sheet()) return dialog.close();
  speaker = dataOf(dialog.querySelector(`[data-talk="${onlySeat()}"]`)).id || speaker;
  const step = !speaker ? "speaker" : chosenStep || (about ? "stance" : "table");
  for (const part of all("[data-step]", dialog)) part.toggleAttribute("data-ui-open", part.dataset.step === step);
  for (const pick of all("[data-picks]", dialog))
    pick.setAttribute("aria-pressed", String(picked.has(Number(pick.dataset.picks))));
  for (const part of all("[data-least]", dialog))
    part.querySelector(".primary").toggleAttribute("disabled", picked.size < Number(part.dataset.least));
  if (step !== "stance") return;
  const kind = entry().dataset.id === speaker ? "self" : "other";
  for (const part of all("[data-of]", dialog)) part.toggleAttribute("data-ui-open", part.dataset.of === kind);
  dialog.querySelector("[data-subject]").replaceChildren(...entry().cloneNode(true).childNodes);
  const standing = document.querySelector(`#seat-${about} .standing`);
  dialog.querySelector(".said").textContent = standing ? standing.title : "";
  morph(
    dialog.querySelector(".card-list"),
    all(`#cards [data-holder="${about}"]`)
      .map((card) => card.outerHTML)
      .join(""),
  );
}

on("click", "[data-talk]", (button) => {
  // During a reveal, a tap on the table skips it.
  if (document.body.dataset.uiReveal) return;
  about = button.dataset.talk;
  chosenStep = undefined;
  picked.clear();
  if (!dialog.open) {
    speaker = undefined;
    dialog.showModal();
  }
  refreshStances();
});
on("click", "[data-speaks]", (button) => {
  speaker = button.dataset.speaks;
  refreshStances();
});
on("click", "[data-leads]", (button) => {
  chosenStep = button.dataset.leads;
  refreshStances();
});
on("click", "[data-picks]", ({ dataset }) => {
  if (!picked.delete(Number(dataset.picks))) picked.add(Number(dataset.picks));
  refreshStances();
});
on("click", "[data-stance]", ({ dataset: { stance } }) => {
  send(speaker, { type: "state", about: Number(about), stance });
  dialog.close();
});
on("click", "[data-says]", ({ dataset }) => {
  // The server keeps the fields that this kind of remark has.
  const seat = about ? { seats: [Number(about)], to: Number(about) } : { seats: [...picked] };
  send(speaker, { ...seat, ...JSON.parse(dataset.says) });
  dialog.close();
});
on("input", "input[data-typing]", (field) => {
  if (performance.now() - typedAt < TYPING_EVERY) return;
  typedAt = performance.now();
  send(playerOf(field.form), { type: "typing" });
});
