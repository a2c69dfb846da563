// The open choice in the dock: a team, a player or a card. Nothing counts until it is confirmed.

import { all, byId, on } from "../../common/scripts/dom.js";
import { bodyOf, fieldsOf, showProgress } from "../../common/scripts/forms.js";
import { sound } from "../drama/sounds.js";
import { playerOf, send } from "../scripts/commands.js";

const COVER_CARDS_AFTER = 2000;
/** @type {number} */
let coverTimer;

export function refreshChoice() {
  const form = byId("move");
  if (!form) return;
  for (const hand of all("[data-shuffle]:not([data-ui-shuffled])", form)) {
    hand.dataset.uiShuffled = "";
    for (const card of all(":scope > *", hand)) card.style.order = String(Math.floor(Math.random() * 1e6));
  }
  showProgress(form);
}

/** Put a picked card back, so that nobody who takes the device next can find it. */
export function forgetCard() {
  const hand = document.querySelector("form.hand");
  if (!hand) return;
  clearTimeout(coverTimer);
  hand.reset();
  delete hand.dataset.uiCovered;
  refreshChoice();
}

on("change", "input", (input) => {
  const form = input.form;
  if (!form || form.id !== "move") return;
  refreshChoice();
  if (form.dataset.choose !== "team") return;
  sound("token");
  send(playerOf(form), { ...bodyOf(form), type: "draft" });
});

on("click", "button[data-adopts]", ({ dataset, form }) => {
  const boxes = fieldsOf(form).filter((field) => field.name === "team");
  const seats = JSON.parse(dataset.adopts);
  for (const box of boxes) box.checked = seats.includes(Number(box.value));
  boxes[0].dispatchEvent(new Event("change", { bubbles: true }));
});

on("click", ".hand input", ({ form }) => {
  delete form.dataset.uiCovered;
  clearTimeout(coverTimer);
  coverTimer = setTimeout(() => (form.dataset.uiCovered = ""), COVER_CARDS_AFTER);
});
