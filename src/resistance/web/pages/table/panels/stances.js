// A tap on a seat offers what can be said of it, or asked of a bot.
import { all, byId, dataOf, on, onlySeat } from "../../common/scripts/dom.js";
import { morph } from "../../common/scripts/morph.js";
import { send } from "../scripts/commands.js";

const dialog = byId("stances-dialog");
const sheet = () => byId("stances").firstElementChild;
const entry = () => dialog.querySelector(`[data-talk="${about}"]`);
/** @type {string} */
let about;
/** @type {string} */
let speaker;

export function refreshStances() {
  if (!dialog || !dialog.open) return;
  if (!sheet()) return dialog.close();
  speaker = dataOf(dialog.querySelector(`[data-talk="${onlySeat()}"]`)).id || speaker;
  const step = !speaker ? "speaker" : about ? "stance" : "seat";
  for (const part of all("[data-step]", dialog)) part.toggleAttribute("data-ui-open", part.dataset.step === step);
  if (step !== "stance") return;
  const kinds = entry().dataset.id === speaker ? ["self"] : "bot" in entry().dataset ? ["other", "bot"] : ["other"];
  for (const part of all("[data-of]", dialog)) part.toggleAttribute("data-ui-open", kinds.includes(part.dataset.of));
  dialog.querySelector(".subject").replaceChildren(...entry().cloneNode(true).childNodes);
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
on("click", "[data-stance], [data-asks]", ({ dataset: { stance, asks } }) => {
  const question = { type: "ask", player: Number(entry().dataset.id), why: asks === "why" };
  send(speaker, stance ? { type: "state", about: Number(about), stance } : question);
  dialog.close();
});
