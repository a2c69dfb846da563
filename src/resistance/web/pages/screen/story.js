// After a game, the screen plays the scenes of story.html on the table, round and round.
import { all, byId, dataOf, element, on } from "../common/scripts/dom.js";
import { morph } from "../common/scripts/morph.js";
import { afterEachGame } from "../replay/afterwards.js";

// The ending has the table to itself first.
const FIRST_SCENE_AFTER = 6;
const pause = byId("pause");
/** @type {HTMLTemplateElement[]} */
let scenes = [];
let current = -1;
let paused = false;
/** @type {number} */
let timer;

function draw() {
  const scene = scenes[current];
  for (const part of scene ? scene.content.children : []) morph(byId(part.id), part.innerHTML);
  for (const button of all("#chapters button"))
    button.setAttribute("aria-current", String(button.textContent === dataOf(scene).chapter));
  const column = Number(dataOf(scene).column || 0);
  for (const cell of all(".history th, .history td"))
    cell.toggleAttribute("data-ui-told", column > 0 && cell.cellIndex === column);
}

/** @param {number} number */
function go(number) {
  current = number % scenes.length;
  draw();
  wait();
}

function wait() {
  clearTimeout(timer);
  pause.textContent = pause.dataset.labels.split("|")[Number(paused)];
  if (!paused && scenes.length > 0)
    timer = setTimeout(() => go(current + 1), 1000 * Number(dataOf(scenes[current]).seconds || FIRST_SCENE_AFTER));
}

afterEachGame("story", (html) => {
  scenes = all("template", Object.assign(document.createElement("template"), { innerHTML: html }).content);
  [current, paused] = [-1, false];
  const chapters = new Set(scenes.map((scene) => scene.dataset.chapter));
  byId("chapters").replaceChildren(
    ...[...chapters].map((textContent) => Object.assign(element("button", "quiet", { repeats: "" }), { textContent })),
  );
  byId("story").hidden = scenes.length === 0;
  for (const id of ["honours", "finale"]) byId(id).replaceChildren();
  byId("tale").replaceChildren(
    Object.assign(element("h2", ""), { textContent: byId("story").getAttribute("aria-label") }),
  );
  wait();
});
// A frame redraws the live seats whenever someone comes or goes.
document.addEventListener("regions", draw);
on("click", "#chapters button", (button) =>
  go(scenes.findIndex((scene) => scene.dataset.chapter === button.textContent)),
);
on("click", "#pause", () => {
  paused = !paused;
  wait();
});
