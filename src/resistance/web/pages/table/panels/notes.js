// Private marks on the other players. They stay on this device, and show only while Notes is open.
import { all, byId, element, on, onlySeat, recall, remember, removeAll } from "../../common/scripts/dom.js";
import { parsed } from "../../common/scripts/parts.js";
import { openTab } from "./tabs.js";

const KEY = `notes.${document.body.dataset.table}`;
const panel = byId("panel-notes");
const sheet = () => document.querySelector("#notes > *");
/** @type {string} */
let writer; // On a shared device, whoever has said that they hold it.

/** This game's marks, by the writer's seat and then the marked one. An earlier game's are dropped. */
function kept() {
  const game = sheet().dataset.round;
  const notes = parsed(recall(KEY));
  return notes && notes.game === game ? notes : { game };
}

const owner = () => onlySeat() || writer;

function draw() {
  const open = "uiOpen" in panel.dataset && Boolean(sheet());
  if (!open) writer = undefined;
  const marks = (open && kept()[owner()]) || {};
  if (sheet()) sheet().toggleAttribute("data-ui-known", open && owner() !== undefined);
  for (const row of all("[data-about]")) {
    row.toggleAttribute("data-ui-own", row.dataset.about === owner());
    for (const box of all("input", row)) box.checked = marks[row.dataset.about] === box.value;
  }
  for (const seat of all("#seats .seat")) {
    const mark = marks[seat.dataset.seat];
    removeAll(".note", seat);
    if (mark) seat.append(element("i", "piece note", { piece: mark === "trust" ? "won" : "lost" }));
  }
}

export function closeNotes() {
  if (panel && "uiOpen" in panel.dataset) openTab("table");
}

on("change", "[data-about] input", (box) => {
  const notes = kept();
  notes[owner()] = {
    ...notes[owner()],
    [box.closest("[data-about]").dataset.about]: box.checked ? box.value : undefined,
  };
  remember(KEY, JSON.stringify(notes));
  draw();
});
on("click", "[data-writer]", (button) => {
  writer = button.dataset.writer;
  draw();
});
if (panel) document.addEventListener("tabs", draw);
