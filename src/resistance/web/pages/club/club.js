// A club's pages work without this, but for loading a file. It adds local dates and fresh tables.
import "../common/scripts/page.js";
import { all, byId, dataOf, on, remember } from "../common/scripts/dom.js";
import { toast } from "../common/scripts/messages.js";
import { morph } from "../common/scripts/morph.js";
import "../common/scripts/share.js";
import "./picture.js";

const LOOK_EVERY = 5000;
const { member, copied } = document.body.dataset;
const { locale } = document.getElementById("page-script").dataset;

// So that a table which is reached by its short code offers the same name.
if (member) remember("name", member);

// A bookmark or a reload should not repeat what was just done.
const address = new URL(document.body.dataset.address || location.href, location.href);
for (const passing of ["done", "founded"]) address.searchParams.delete(passing);
history.replaceState(history.state, "", address);

for (const time of all("time[data-at]")) {
  const style = time.closest(".day") ? "full" : "medium";
  time.textContent = new Date(1000 * Number(time.dataset.at)).toLocaleDateString(locale, {
    dateStyle: style,
  });
}

for (const field of all("input[data-at]")) {
  const offset = 60 * new Date(1000 * Number(field.dataset.at)).getTimezoneOffset();
  const day = new Date(1000 * (Number(field.dataset.at) - offset)).toISOString().slice(0, 10);
  field.defaultValue = field.form.noted_day.value = day;
}

on("click", "[data-copy]", ({ dataset }) => {
  getSelection().selectAllChildren(byId(dataset.copy));
  if (document.execCommand("copy")) toast(copied);
});

/** @param {HTMLInputElement} field */
function showWhoIsMeant(field) {
  const known = all("#members option").find((each) => each.value.toLowerCase() === field.value.trim().toLowerCase());
  /** @type {HTMLElement} */ (field.previousElementSibling).dataset.face = dataOf(known).face || "unknown";
}
on("input", "input[list=members]", showWhoIsMeant);

async function showNewMembers() {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  morph(byId("roster"), page.getElementById("roster").innerHTML);
}

on("change", "input[type=file]", async (field) => {
  const [file] = field.files;
  if (!file) return;
  /** @param {string} text @param {boolean} [bad] */
  const say = (text, bad) => Object.assign(byId("loaded"), { textContent: text, className: bad ? "problem" : "" });
  say(field.dataset.busy);
  field.disabled = true;
  try {
    const { message, error } = await (await fetch(field.dataset.to, { method: "POST", body: file })).json();
    say(message || error.message, error);
    if (message) showNewMembers();
  } catch {
    say(field.dataset.unsent, true);
  }
  Object.assign(field, { disabled: false, value: "" });
});

async function lookForTables() {
  if (document.hidden) return;
  const answer = await fetch(byId("tables").dataset.from).catch(() => {});
  if (!answer) return;
  if (answer.ok) morph(byId("tables"), await answer.text());
  // The link was changed, or the club deleted. Asking on would count as guessing.
  else if (answer.status === 404) location.reload();
}
if (byId("tables")) {
  setInterval(lookForTables, LOOK_EVERY);
  document.addEventListener("visibilitychange", lookForTables);
}
