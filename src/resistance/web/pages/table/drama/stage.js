// Plays each new reveal on the table. The rest of the page waits, so nothing spoils the last card.
import { isStill, move, over, turn } from "../../board/motion.js";
import { all, byId, copyOf, element, on, onlySeat, removeAll } from "../../common/scripts/dom.js";
import { announce } from "../../common/scripts/messages.js";
import { showTable } from "../panels/tabs.js";
import { sound } from "./sounds.js";

const MOST_QUEUED = 2;
const spotlight = byId("spotlight");
const table = document.querySelector(".table");
const seen = new Set(all("[data-reveal]").map((reveal) => reveal.dataset.reveal));
let skipped = false;
/** @type {string} */
let answered;
/** @type {(value?: unknown) => void} */
let wake = () => {};

const seatsIn = (text = "") => text.split(" ").filter(Boolean).map(Number);
/** @param {number} milliseconds */
const pause = (milliseconds) =>
  new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, skipped ? 0 : milliseconds);
  });
/**
 * A pause that only makes time for a movement.
 * @param {number} milliseconds
 */
const beat = (milliseconds) => isStill() || pause(milliseconds);

/** The reveals in the stage region that have not been shown yet. */
export function takeNewReveals() {
  const fresh = all("[data-reveal]", byId("stage")).filter((reveal) => !seen.has(reveal.dataset.reveal));
  for (const reveal of fresh) seen.add(reveal.dataset.reveal);
  const overtaken = fresh.filter(({ dataset }) => dataset.kind !== "event").slice(0, -MOST_QUEUED);
  const told = fresh.filter((reveal) => !overtaken.includes(reveal) && !isOwnMove(reveal.dataset));
  return document.hidden ? [] : told.map((reveal) => copyOf(reveal, true));
}

/**
 * Someone alone with their phone need not be told what they have just tapped.
 * @param {DOMStringMap} given
 */
function isOwnMove({ step, actor }) {
  const own = step !== undefined && step === answered && actor !== undefined && actor === onlySeat();
  if (own) answered = undefined;
  return own;
}

/** @param {HTMLElement} reveal */
export async function play(reveal) {
  const seats = all("#seats .seat");
  if (seats.length === 0) return;
  const { kind, good, deciding } = reveal.dataset;
  const cards = reveal.querySelector(".cards");
  skipped = false;
  showTable();
  spotlight.replaceChildren(reveal);
  spotlight.hidden = false;
  document.body.dataset.uiReveal = deciding === undefined ? kind : `${kind} deciding`;
  if (cards) table.querySelector(".middle").append(cards);
  const stay = await SCENES[kind](reveal.dataset, seats, cards);
  reveal.classList.add("decided");
  if (kind !== "event") sound(`${kind} ${good === undefined ? "lost" : "won"}`);
  announce(reveal.querySelector(".verdict").textContent);
  await pause(stay || (deciding === undefined ? 1700 : 2300));
  for (const seat of seats) delete seat.dataset.uiInvolved;
  if (cards) cards.remove();
  delete document.body.dataset.uiReveal;
  spotlight.hidden = true;
  spotlight.replaceChildren();
}

/** @type {Record<string, (facts: DOMStringMap, seats: HTMLElement[], row: HTMLElement) => Promise<number | void>>} */
const SCENES = {
  async vote({ leader, team, approve }, seats) {
    layOut(seats, Number(leader), seatsIn(team));
    const ballots = seats.map((seat) => {
      const lying = seat.querySelector(".ballot.open, .ballot[data-card=back]");
      if (!lying) removeAll(".ballot", seat);
      return lying || seat.appendChild(element("i", "card ballot", { card: "back" }));
    });
    await beat(650);
    sound("turn");
    ballots.forEach((ballot, seat) => {
      if (!ballot.matches(".open"))
        turn(ballot, () => (ballot.dataset.card = seatsIn(approve).includes(seat) ? "approve" : "reject"), 380);
    });
    await beat(500);
  },

  async mission({ leader, team, deciding }, seats, row) {
    const slow = deciding === undefined ? 1 : 1.7;
    layOut(seats, Number(leader), seatsIn(team));
    for (let left = row.children.length; left > 0; left--) row.append(row.children[Math.floor(Math.random() * left)]);
    const cards = all(":scope > *", row);
    // From each member's seat onto one pile, shuffled, and dealt out in a row.
    cards.forEach((card, index) => {
      const [pile, side] = [over(card, row), index % 2 ? 1 : -1];
      /** @param {number} way */
      const cut = (way) => `${pile} translateX(${way * 45}%) rotate(${way * 9}deg)`;
      const hand = `${over(card, seats[seatsIn(team)[index]])} scale(0.4)`;
      move(card, [hand, pile, pile, cut(side), pile, cut(-side), pile, "none"], 1500, { easing: "ease-in-out" });
    });
    sound("shuffle");
    await beat(1650);
    for (const card of cards) {
      if (slow > 1) await suspense(card === cards.at(-1) ? 2 : 1);
      await turnUp(card, 420 * slow);
    }
  },

  /** A module's event: who did what to whom, or the cards that are turned up. Gives how long it stays. */
  async event({ actor, target }, seats, row) {
    for (const seat of seatsIn(`${actor} ${target}`))
      if (seats[seat]) seats[seat].toggleAttribute("data-ui-involved", true);
    for (const seat of seats) seat.classList.remove("awaited");
    for (const figure of all("[data-of]", row)) {
      const face = seats[Number(figure.dataset.of)].querySelector(".face");
      const copy = copyOf(face);
      figure.replaceWith(copy);
      move(copy, [over(copy, face), "none"], 350);
    }
    const hidden = all("[data-hides]", row);
    for (const card of hidden) {
      await beat(250);
      sound("turn");
      turn(card, () => (card.dataset.card = card.dataset.hides), 300);
      await beat(150);
    }
    if (hidden.length === 0) sound("token");
    row.classList.add("turned");
    return row.querySelector(".shown") ? 1500 + 700 * hidden.length : 1100;
  },

  async shot({ leader, target }, seats, row) {
    const sight = seats[Number(target)].appendChild(element("i", "piece sight", { piece: "aim" }));
    // The sight sweeps round the table before it settles.
    const sweep = [
      Number(leader),
      ...[...seats.keys()].filter((seat) => seat !== Number(target) && seat !== Number(leader)).slice(-3),
    ];
    move(sight, [...sweep.map((seat) => over(sight, seats[seat].querySelector(".face"))), "scale(1.5)", "none"], 2800, {
      easing: "ease-in-out",
    });
    await suspense(4);
    spotlight.firstElementChild.classList.add("aimed");
    await suspense(1);
    sound("shot");
    move(table, ["translate(6px, -4px)", "translate(-5px, 3px)", "translate(3px, 2px)", "none"], 260);
    await beat(600);
    await turnUp(row.firstElementChild, 700);
  },
};

/**
 * With quick bots, the page may never have shown this proposal.
 * @param {HTMLElement[]} seats
 * @param {number} leader
 * @param {number[]} team
 */
function layOut(seats, leader, team) {
  const crown = table.querySelector(".seat > [data-piece=crown]");
  if (crown && crown.parentNode !== seats[leader]) seats[leader].append(crown);
  seats.forEach((seat, number) => {
    seat.classList.remove("awaited");
    seat.classList.toggle("on-team", team.includes(number));
    for (const mark of all("input, [data-piece=team], .played", seat)) mark.remove();
    if (team.includes(number)) seat.append(element("i", "piece", { piece: "team" }));
  });
}

/** @param {number} beats */
async function suspense(beats) {
  for (let left = beats; left > 0 && !isStill(); left--) {
    sound("heartbeat");
    await pause(700);
  }
}

/** @param {Element} flip @param {number} duration */
async function turnUp(flip, duration) {
  const card = flip.querySelector("[data-hides]");
  sound(card.dataset.hides);
  turn(
    flip,
    () => {
      card.dataset.card = card.dataset.hides;
      flip.classList.add("turned");
    },
    duration,
  );
  await beat(duration + 250);
}

function skip() {
  skipped = true;
  wake();
}

on(
  "click",
  ".asking [data-submit], .asking [data-command*=answer]:not(form)",
  (button) => (answered = button.closest(".dock").dataset.phase),
);
for (const area of [spotlight, table]) area.addEventListener("click", skip);
addEventListener("keydown", (event) => event.key === "Escape" && skip());
