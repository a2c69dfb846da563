// The notebook's first page: names, their order, and the rules.
import { all, byId, on } from "../common/scripts/dom.js";
import { change, jot, notes, waiting } from "./notebook_notes.js";
import { onRules, parsed } from "../common/scripts/parts.js";
import { bringSeatsIntoReach } from "../common/scripts/reach.js";

const fields = () => all("[data-name]");
const typedNames = () => notes().players ?? fields().map((field) => field.value);

/** A field that was typed in no longer follows its attribute. */
export function showNames() {
  const names = typedNames();
  fields().forEach((field, seat) => {
    if (field.value !== names[seat]) field.value = names[seat];
  });
}

/** Take over the narrator's set-up from the address, unless a game is being noted. */
export function adoptSetUp() {
  const given = new URLSearchParams(location.search);
  const [count, rules] = [parsed(given.get("players")), parsed(given.get("rules"))];
  if (!rules) return;
  history.replaceState(null, "", location.pathname);
  if (notes().entries?.length) return;
  const names = typedNames();
  if (count === names.length) return change({ rules });
  change({ rules, players: Array.from({ length: Math.min(count, 99) }, (_, seat) => names[seat] ?? "") }, {});
}

/** Seat the players anew. `arrange` edits the list of their old seats. */
function reseat(arrange) {
  const names = typedNames();
  const order = [...names.keys()];
  arrange(order);
  const leader = Math.max(order.indexOf(notes().first_leader), 0);
  return change({ players: order.map((seat) => names[seat] ?? ""), first_leader: leader });
}

on("input", "[data-name]", (field) => {
  const players = [...typedNames()];
  players[field.dataset.name] = field.value;
  byId("first-leader").options[field.dataset.name].text = field.value.trim() || field.placeholder;
  jot({ players });
});
on("keydown", "[data-name]", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (fields()[Number(field.dataset.name) + 1] ?? byId("add-player") ?? byId("start")).focus();
});
on("click", "#add-player", async () => {
  if (await reseat((order) => order.push(null))) fields().at(-1).focus();
});
on("click", "[data-remove]", (button) => reseat((order) => order.splice(button.dataset.remove, 1)));
on("click", "[data-move-up]", async (button) => {
  const seat = Number(button.dataset.moveUp);
  await reseat((order) => order.splice(seat - 1, 2, seat, seat - 1));
  document.querySelector(`[data-move-up="${seat - 1}"]`)?.focus();
});
on("change", "#first-leader", (select) => change({ first_leader: Number(select.value) }));
onRules((rules) => change({ rules }));
on("click", "#start", async () => {
  if (!(await change({ started: true }))) return;
  scrollTo(0, 0);
  bringSeatsIntoReach();
});
on("click", "#edit", async () => !waiting() && (await change({ started: false })) && scrollTo(0, 0));
