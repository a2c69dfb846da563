// Turns taps into entries. What may be entered, and what follows from it, is the server's to say.
import "../board/board.js";
import "../common/scripts/awake.js";
import { all, byId, dataOf, on } from "../common/scripts/dom.js";
import { bodyOf, fieldsOf, showProgress } from "../common/scripts/forms.js";
import { announce, toast } from "../common/scripts/messages.js";
import { morph } from "../common/scripts/morph.js";
import { asker, showParts } from "../common/scripts/parts.js";
import { change, notes, openNotes, waiting } from "./notebook_notes.js";
import { adoptSetUp, newGame, showNames } from "./notebook_setup.js";

const dock = byId("dock");
const askAnalysis = asker();

const entries = () => notes().entries || [];
const undone = () => notes().undone || [];
const question = () => dock.querySelector(".dock").dataset.key;

/** @param {string} html */
function draw(html) {
  const before = question();
  showParts(html);
  showNames();
  showChoice();
  byId("undo").hidden = byId("redo").hidden = !notes().started;
  byId("undo").disabled = entries().length === 0;
  // One that has a place waits for the game to get there.
  byId("redo").disabled = undone().length === 0 || "at" in undone()[0];
  if (!notes().started) byId("analysis").hidden = true;
  if (!byId("analysis").hidden) showAnalysis();
  if (before === question()) return;
  if (document.querySelector(".seats input")) scrollTo(0, 0);
  if (!before) return;
  for (const news of all(".latest, .ending, #mended p, .dock h2")) announce(news.textContent);
  if (document.activeElement === document.body) {
    const first = document.querySelector("input[form=move]:enabled, #move button");
    if (first) first.focus({ preventScroll: true });
  }
}

function showChoice() {
  const form = byId("move");
  const voters = all(".voter input");
  if (dataOf(form).choose) showProgress(form);
  if (voters.length === 0) return;
  const yes = voters.filter((voter) => voter.checked).length;
  form.querySelector("[data-count]").textContent = `${yes}:${voters.length - yes}`;
}

/**
 * An entry that is taken back stays picked, since it is mostly wrong by one tap.
 * @param {Entry} entry
 */
function pickAgain(entry) {
  for (const field of fieldsOf(byId("move"))) {
    if ("role" in field.dataset) field.value = entry.roles[all("[data-role]").indexOf(field)];
    else if (field.name === "seats" && "target" in entry) field.checked = entry.target === Number(field.value);
    else if (!(field.name in entry)) continue;
    else if (field.matches("select")) field.value = String(entry[field.name]);
    else field.checked = [entry[field.name]].flat().includes(Number(field.value));
  }
  showChoice();
}

async function showAnalysis() {
  const { html, problem } = await askAnalysis("/notebook/analysis", notes());
  if (problem) toast(problem);
  if (html) morph(byId("analysis"), html);
  return Boolean(html);
}

on("change", "input, select", () => {
  if (!byId("move")) return;
  byId("problem").textContent = "";
  showChoice();
});
on("click", "#everyone", () => {
  const voters = all(".voter input:enabled"); // A vote that was cast openly stands.
  const approve = voters.some((voter) => !voter.checked);
  for (const voter of voters) voter.checked = approve;
  showChoice();
});
on("submit", "#move", (form, event) => {
  event.preventDefault();
  if (waiting()) return;
  const entry = { ...bodyOf(form), ...JSON.parse(dataOf(event.submitter).adds || "{}") };
  if (entry.type === "roles") entry.roles = all("select[data-role]").map((select) => select.value);
  if (entry.type === "shot") [entry.target, entry.seats] = [entry.seats[0], undefined];
  if (undone().length > 0) return change({ mend: entry });
  // The roles may be added days later.
  const noted_at = entry.type === "roles" ? notes().noted_at : Math.floor(Date.now() / 1000);
  change({ entries: [...entries(), entry], noted_at });
});
on("click", "#undo, #undo-kept", async (button) => {
  if (waiting()) return;
  const count = Number(button.dataset.howMany || 1);
  const taken = entries().slice(-count);
  if (await change({ entries: entries().slice(0, -count), undone: [...taken, ...undone()] })) pickAgain(taken[0]);
});
on("click", "#discard-undone", () => !waiting() && change({ undone: [] }));
on("click", "#redo", () => {
  const [entry, ...later] = undone();
  if (!waiting()) change({ entries: [...entries(), entry], undone: later });
});
on("click", "#analyse", async () => {
  if (!(await showAnalysis())) return;
  byId("analysis").hidden = false;
  byId("analysis").focus({ preventScroll: true });
  byId("analysis").scrollIntoView();
});
on("click", "#new-game", async () => {
  if (entries().length > 0 && !confirm(dock.dataset.discard)) return;
  if (await newGame(byId("broken") ? {} : notes())) scrollTo(0, 0);
});

openNotes({
  draw,
  busy: (busy) => document.body.toggleAttribute("data-ui-busy", busy),
  cannotSave: () => toast(dock.dataset.unsaved),
  refuse(problem) {
    for (const broken of all("#broken")) broken.hidden = false;
    byId("problem").textContent = problem;
    // On a phone, the roles to be put right are under the table and out of view.
    for (const roles of all(".unmasking")) roles.scrollIntoView({ block: "center" });
  },
}).then(adoptSetUp);
