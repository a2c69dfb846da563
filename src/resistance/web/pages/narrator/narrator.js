// Calls the lines that the server wrote. It knows no deal, so no pause can depend on one.
import "../board/board.js";
import "../common/scripts/awake.js";
import { all, byId, on, recall, remember } from "../common/scripts/dom.js";
import { toast } from "../common/scripts/messages.js";
import { asker, onSetUp, parsed, showParts } from "../common/scripts/parts.js";
import { hush, maySpeak, onVoices, playTune, speak } from "./narrator_sound.js";

const reader = byId("reader");
const ask = asker();
let setUp = new URLSearchParams(location.search);
let state = "ready"; // Or running, paused, reading (by a person) or done.
let position = 0;
/** @type {object} */
let run; // Replaced at every change of state, which ends the loop that held the old one.

const lines = () => all("#script li");

/** @param {string} next @param {number} at */
function enter(next, at = position) {
  run = {};
  [state, position] = [next, at];
  if (state === "ready" || state === "paused") hush();
  draw();
}

function draw() {
  const current = state === "ready" ? null : lines()[position];
  for (const line of lines()) {
    if (line === current) line.setAttribute("aria-current", "step");
    else line.removeAttribute("aria-current");
  }
  byId("speaker").dataset.state = state;
  byId("line").textContent = current ? current.textContent : "";
  byId("progress").textContent = current ? `${position + 1}/${lines().length}` : "";
  byId("go").textContent = byId("go").dataset[state];
  byId("go").disabled = lines().length === 0;
  byId("ways-back").hidden = state === "ready";
  byId("back").disabled = position === 0;
  for (const each of all("[data-for]")) each.hidden = !each.dataset.for.includes(reader.value);
  for (const slider of all(".slider input")) byId(`${slider.id}-shown`).textContent = slider.value;
}

/** @param {number} first */
async function callFrom(first) {
  enter("running", first);
  const mine = run;
  let speaking = reader.value === "voice";
  for (;;) {
    const line = lines()[position];
    const [looking, last] = ["looking" in line.dataset, !line.nextElementSibling];
    if (speaking) {
      speaking = await speak(line.textContent);
      if (run !== mine) return;
      // A locked phone may lose its voice. Eyes are shut, so it calls for someone to wake it.
      if (!speaking && document.hidden) return playTune("alarm");
      noteVoice(speaking);
      // Before the first line all eyes are open. After it, tones must see the table through.
      if (!speaking && position === 0) return giveUpOnVoice();
    }
    if (!speaking) playTune(last ? "end" : looking ? "look" : "line");
    if (last) return enter("done");
    const seconds = byId(looking ? "look-pause" : "line-pause").valueAsNumber;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    if (run !== mine) return;
    position++;
    draw();
  }
}

/** @param {boolean} works */
function noteVoice(works) {
  byId("voice-failed").hidden = works;
  if (!works) hush();
}

function giveUpOnVoice() {
  reader.value = "person";
  enter("ready");
}

/** Voices load late, so this may change its mind, but never during a ceremony. */
function chooseReader() {
  if (state !== "ready") return;
  const wanted = recall("narrator.reader") || "voice";
  const lacking = wanted === "voice" && !maySpeak();
  reader.querySelector("option[value=voice]").disabled = !maySpeak();
  reader.value = lacking ? "person" : wanted;
  byId("no-voice").hidden = !lacking;
  draw();
}

/** @param {Record<string, string | number | boolean>} changes */
async function changeSetUp(changes) {
  enter("ready");
  setUp = new URLSearchParams(setUp);
  for (const [name, value] of Object.entries(changes)) setUp.set(name, String(value));
  byId("go").disabled = true; // The lines on the page are for the old set-up.
  const { html, problem } = await ask(`/narrator?${setUp}`);
  if (problem) {
    toast(problem);
    setUp = new URLSearchParams(location.search);
  } else if (html) {
    showParts(html);
    history.replaceState(null, "", `?${setUp}`);
    remember("narrator.setup", JSON.stringify(Object.fromEntries(setUp)));
  } else return;
  for (const count of all("input[name=players]")) count.checked = count.defaultChecked;
  enter("ready");
}

on("click", "#go", () => {
  if (state === "running") enter("paused");
  else if (state === "reading") enter(position + 2 < lines().length ? "reading" : "done", position + 1);
  else if (reader.value === "person") enter("reading", 0);
  else callFrom(state === "paused" ? position : 0);
});
on("click", "#back", () => {
  if (reader.value === "person") enter("reading", position - 1);
  else if (state === "paused") enter("paused", position - 1);
  else callFrom(position - 1);
  if (position === 0) byId("go").focus();
});
on("click", "#stop", () => {
  enter("ready");
  byId("go").focus();
});
on("click", "#try-sound", async (button) => {
  enter("ready");
  const mine = run;
  if (reader.value === "tones") return playTune("look");
  const spoken = await speak(button.dataset.text);
  if (run !== mine) return;
  noteVoice(spoken);
  if (!spoken) giveUpOnVoice();
});
on("input", "input[data-setting], select[data-setting]", (control) => {
  remember(`narrator.${control.id}`, control.value);
  if (control !== reader) return draw();
  byId("no-voice").hidden = byId("voice-failed").hidden = true;
  enter("ready");
});
on("change", "input[name=players]", (count) => {
  const rules_for = setUp.get("rules_for") || document.querySelector("input[name=players][checked]").value;
  changeSetUp({ players: count.value, rules_for });
});
onSetUp((chosen) => changeSetUp({ ...chosen, rules: JSON.stringify(chosen.rules) }));
// The ceremony goes on behind a locked screen, where the phone lets it. The line may have been cut.
document.addEventListener("visibilitychange", () => !document.hidden && state === "running" && callFrom(position));
addEventListener("pagehide", hush);

for (const slider of all(".slider input")) slider.value = recall(`narrator.${slider.id}`) || slider.value;
onVoices(chooseReader);
chooseReader();
const lastTime = parsed(recall("narrator.setup"));
if (lastTime && !setUp.has("players") && !setUp.has("rules")) changeSetUp(lastTime);
