// Plays each new reveal on the table. The rest of the page waits, so nothing spoils the last card.
import { isStill, move, over, turn } from "../../board/motion.js";
import { all, byId, element, on } from "../../common/scripts/dom.js";
import { announce } from "../../common/scripts/messages.js";
import { sound } from "./sounds.js";
import { showTable } from "../panels/tabs.js";

const MOST_QUEUED = 2;
const spotlight = byId("spotlight");
const table = document.querySelector(".table");
const seen = new Set(all("[data-reveal]").map((reveal) => reveal.dataset.reveal));
let skipped = false;
let answered;
let wake = () => {};

const seatsIn = (text = "") => text.split(" ").filter(Boolean).map(Number);
const pause = (milliseconds) => new Promise((resolve) => setTimeout((wake = resolve), skipped ? 0 : milliseconds));
/** A pause that only makes time for a movement. */
const beat = (milliseconds) => isStill() || pause(milliseconds);

/** The reveals in the stage region that have not been shown yet. */
export function takeNewReveals() {
  const fresh = all("[data-reveal]", byId("stage")).filter((reveal) => !seen.has(reveal.dataset.reveal));
  for (const reveal of fresh) seen.add(reveal.dataset.reveal);
  const overtaken = fresh.filter(({ dataset }) => dataset.kind !== "event").slice(0, -MOST_QUEUED);
  const told = fresh.filter((reveal) => !overtaken.includes(reveal) && !isOwnMove(reveal.dataset));
  return document.hidden ? [] : told.map((reveal) => reveal.cloneNode(true));
}

/** Someone alone with their phone need not be told what they have just tapped. */
function isOwnMove({ step, actor }) {
  const own =
    step !== undefined && step === answered && actor === document.querySelector("[data-my-seats]")?.dataset.mySeats;
  if (own) answered = undefined;
  return own;
}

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
  await pause(stay ?? (deciding === undefined ? 1700 : 2300));
  for (const seat of seats) delete seat.dataset.uiInvolved;
  cards?.remove();
  delete document.body.dataset.uiReveal;
  spotlight.hidden = true;
  spotlight.replaceChildren();
}

const SCENES = {
  async vote({ leader, team, approve }, seats) {
    layOut(seats, Number(leader), seatsIn(team));
    const ballots = seats.map((seat) => {
      const lying = seat.querySelector(".ballot:is(.open, [data-card=back])");
      if (!lying) seat.querySelector(".ballot")?.remove();
      return lying ?? seat.appendChild(element("i", "card ballot", { card: "back" }));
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
    const cards = [...row.children];
    // From each member's seat onto one pile, shuffled, and dealt out in a row.
    cards.forEach((card, index) => {
      const [pile, side] = [over(card, row), index % 2 ? 1 : -1];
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
    for (const seat of seatsIn(`${actor} ${target}`)) seats[seat]?.toggleAttribute("data-ui-involved", true);
    for (const seat of seats) seat.classList.remove("awaited");
    for (const figure of all("[data-of]", row)) {
      const face = seats[figure.dataset.of].querySelector(".face");
      const copy = face.cloneNode();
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
    const sight = seats[target].appendChild(element("i", "piece sight", { piece: "aim" }));
    // The sight sweeps round the table before it settles.
    const sweep = [
      leader,
      ...[...seats.keys()].filter((seat) => seat !== Number(target) && seat !== Number(leader)).slice(-3),
    ];
    move(sight, [...sweep.map((seat) => over(sight, seats[seat].querySelector(".face"))), "scale(1.5)", "none"], 2800, {
      easing: "ease-in-out",
    });
    await suspense(4);
    spotlight.firstChild.classList.add("aimed");
    await suspense(1);
    sound("shot");
    move(table, ["translate(6px, -4px)", "translate(-5px, 3px)", "translate(3px, 2px)", "none"], 260);
    await beat(600);
    await turnUp(row.firstElementChild, 700);
  },
};

/** With quick bots, the page may never have shown this proposal. */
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

async function suspense(beats) {
  for (let left = beats; left > 0 && !isStill(); left--) {
    sound("heartbeat");
    await pause(700);
  }
}

async function turnUp(flip, duration) {
  const card = flip.firstElementChild;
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
  ".asking :is([data-submit], [data-command*=answer]:not(form))",
  (button) => (answered = button.closest(".dock").dataset.phase),
);
for (const area of [spotlight, table]) area.addEventListener("click", skip);
addEventListener("keydown", (event) => event.key === "Escape" && skip());
