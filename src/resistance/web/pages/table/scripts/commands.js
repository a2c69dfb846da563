// Buttons and forms send what their data-command or data-post attribute says.
import { dataOf, on, randomId } from "../../common/scripts/dom.js";
import { bodyOf } from "../../common/scripts/forms.js";
import { toast } from "../../common/scripts/messages.js";
import { resetControls } from "../../common/scripts/morph.js";
import { overSocket } from "./connection.js";

const RETRY_DELAYS = [300, 1000, 2000, 4000];
const TIMEOUT = 8000;
// Someone else, or an earlier tap, got there first. The page already shows the result.
const HARMLESS = ["stale_turn", "already_answered"];

let queue = Promise.resolve(true);
let unanswered = 0;
let controlsBehind = false;

/** Show the table's settings in their controls, but never undo a tap that is still on its way. */
export function syncControls() {
  controlsBehind = unanswered > 0;
  if (!controlsBehind) resetControls(document);
}

/**
 * Resolves to the answer's text, or to null after showing why it failed.
 * @param {string} action
 * @param {string | null} player
 * @param {object} body
 * @param {number[]} retries
 */
export async function post(action, player, body, retries = RETRY_DELAYS) {
  const address = `${document.body.dataset.table}/${action}${player ? `?player=${player}` : ""}`;
  let problem = document.body.dataset.unsent;
  for (const delay of [...retries, null]) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT);
    try {
      const response = await fetch(address, { method: "POST", body: JSON.stringify(body), signal: abort.signal });
      if (response.ok) return await response.text();
      const { error } = await response.json();
      if (HARMLESS.includes(error.code)) return null;
      problem = error.message;
      if (response.status < 500 || error.code === "server_busy") break;
    } catch {
      // The network failed. A command carries an id, so sending it again is safe.
    } finally {
      clearTimeout(timer);
    }
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  }
  toast(problem);
  return null;
}

/**
 * Over the socket if it works, and else by POST. The id makes it safe to try both.
 * @param {string} player
 * @param {Fields} command
 */
async function deliver(player, command) {
  const answer = await overSocket(player, command);
  if (!answer || answer.status >= 500) return post("commands", player, command);
  if (!answer.refusal) return "";
  if (!HARMLESS.includes(answer.refusal.code)) toast(answer.refusal.message);
  return null;
}

/**
 * Commands go one at a time, in the order of the taps. Resolves to whether it was accepted.
 * @param {string} player
 * @param {Fields} command
 */
export function send(player, command) {
  unanswered++;
  queue = queue.then(async () => {
    const answer = await deliver(player, { ...command, id: randomId() });
    unanswered--;
    if (answer === null || controlsBehind) syncControls();
    return answer !== null;
  });
  return queue;
}

/** @param {HTMLElement} element */
export function playerOf(element) {
  const speaker = element.querySelector("select[data-speaker]");
  return speaker ? speaker.value : dataOf(element.closest("[data-player]")).player;
}

/** @param {HTMLElement} element */
async function act(element) {
  const { confirm: question, post: action } = element.dataset;
  const scope = element.closest(".asking") || element;
  if ("uiBusy" in scope.dataset || (question && !confirm(question))) return;
  scope.dataset.uiBusy = "";
  const typed = [...element.querySelectorAll("input[type=text]")].map((field) => ({ field, sent: field.value }));
  const player = playerOf(element);
  const dialog = element.closest("dialog");
  const body = bodyOf(element);
  const accepted = action ? (await post(action, null, body)) !== null : await send(player, body);
  delete scope.dataset.uiBusy;
  if (!accepted) return;
  for (const { field, sent } of typed) if (field.value === sent) field.value = "";
  // By now its dialog may show something else, such as the next secret.
  if (dialog && "close" in element.dataset && (element.offsetParent || !element.isConnected)) dialog.close();
  if (element.dataset.toast) toast(element.dataset.toast);
}

on("click", "button[data-command]", act);
on("submit", "form[data-command], form[data-post]", (form, event) => {
  event.preventDefault();
  act(form);
});
on("change", "form[data-instant]", (form) => send(playerOf(form), bodyOf(form)));
