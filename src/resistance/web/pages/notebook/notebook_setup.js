// The notebook's first page: names, their order, and the rules.
import { all, byId, on } from "../common/scripts/dom.js";
import { toast } from "../common/scripts/messages.js";
import { onSetUp, parsed } from "../common/scripts/parts.js";
import { change, jot, notes, waiting } from "./notebook_notes.js";

const fields = () => all("input[data-name]");
const typedNames = () => notes().players || fields().map((field) => field.value);

/** A field that was typed in no longer follows its attribute. */
export function showNames() {
  const names = typedNames();
  fields().forEach((field, seat) => {
    if (field.value !== names[seat]) field.value = names[seat];
  });
}

/** The narrator's set-up stays in the address until a game takes it over. */
function handedOver() {
  const given = new URLSearchParams(location.search);
  const [count, rules, avalon_names] = ["players", "rules", "avalon_names"].map((name) => parsed(given.get(name)));
  return rules && { count, rules, rules_for: count, avalon_names };
}

/**
 * Start afresh with the names of these notes, and their set-up or else the narrator's.
 * @param {Notes & {count?: number}} old
 */
export async function newGame(old) {
  const { count, rules, rules_for, avalon_names } = handedOver() || old;
  const names = old.players || [];
  const players = count ? Array.from({ length: Math.min(count, 99) }, (_, seat) => names[seat] || "") : old.players;
  const leftOut = names.slice(players ? players.length : 0).filter((name) => name.trim());
  if (leftOut.length) toast(`${byId("dock").dataset.leftOut} ${leftOut.join(", ")}`);
  history.replaceState(null, "", location.pathname);
  // A game with no entry yet has only been to the narrator and back.
  const unplayed = count === names.length && !(old.entries || []).length;
  return change({ players, rules, rules_for, avalon_names, undone: [] }, unplayed ? old : {});
}

export function adoptSetUp() {
  if (handedOver() && (!(notes().entries || []).length || confirm(byId("dock").dataset.adopt))) newGame(notes());
}

/**
 * Seat the players anew. `arrange` edits the list of their old seats, and entries follow them.
 * @param {(order: number[]) => unknown} arrange
 */
function reseat(arrange) {
  const names = typedNames();
  const order = [...names.keys()];
  arrange(order);
  /** @param {number} seat */
  const moved = (seat) => order.indexOf(seat);
  /** @param {Entry} entry */
  const follow = (entry) => {
    const copy = { ...entry };
    for (const field of /** @type {const} */ (["team", "approve", "seats"]))
      if (entry[field]) copy[field] = entry[field].map(moved);
    for (const field of /** @type {const} */ (["target", "assassin"]))
      if (entry[field] != null) copy[field] = moved(entry[field]);
    if (entry.roles) copy.roles = order.map((seat) => entry.roles[seat]);
    return copy;
  };
  const { entries = [], undone = [], first_leader = entries.length ? 0 : undefined } = notes();
  return change({
    players: order.map((seat) => names[seat] || ""),
    first_leader: Math.max(moved(first_leader), 0),
    entries: entries.map(follow),
    undone: undone.map(follow),
  });
}

on("input", "input[data-name]", (field) => {
  const players = [...typedNames()];
  players[Number(field.dataset.name)] = field.value;
  byId("first-leader").options[Number(field.dataset.name)].text = field.value.trim() || field.placeholder;
  jot({ players });
});
on("keydown", "input[data-name]", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (fields()[Number(field.dataset.name) + 1] || byId("add-player") || byId("start")).focus();
});
on("click", "#add-player", async () => {
  if (await reseat((order) => order.push(null))) fields().at(-1).focus();
});
on("click", "[data-remove]", (button) => reseat((order) => order.splice(Number(button.dataset.remove), 1)));
on("click", "[data-move-up]", async (button) => {
  const seat = Number(button.dataset.moveUp);
  await reseat((order) => order.splice(seat - 1, 2, seat, seat - 1));
  for (const moved of all(`[data-move-up="${seat - 1}"]`)) moved.focus();
});
on("change", "select#first-leader", (select) => change({ first_leader: Number(select.value) }));
onSetUp((chosen) => change(chosen));
on("click", "#start", async () => {
  // Or a refusal of the start would take the last choice back with it.
  if (waiting() && !(await change({}))) return;
  if (!(await change({ started: true }))) return;
  scrollTo(0, 0);
});
on("click", "#edit", async () => !waiting() && (await change({ started: false })) && scrollTo(0, 0));
