// The lasting page: it fetches the release, owns the worker, and shows the pages in a frame.
import { download, rescue } from "./files.js";
import { adopt, FRAME, goLive, removeFrame, showStill } from "./frame.js";
import { applyNext, fetchRelease, release } from "./releases.js";
import { note, noted, say, saying, showProgress } from "./words.js";

const HOME = new URL(".", import.meta.url).href;
const RETRY_AFTER = 2000;
const LOOK_FOR_UPDATES_EVERY = 3600_000;
const NOTICES = ["installed", "not-lasting"];

/** @type {Worker | undefined} */
let worker;
let stopped = false;

/** @param {string} why */
function stop(why) {
  if (stopped) return;
  stopped = true;
  worker?.terminate();
  removeFrame();
  say(why);
}

/** The newest tab takes over. @returns {Promise<void>} */
const takeOver = () =>
  new Promise((resolve) => {
    const holding = () => new Promise(() => resolve());
    navigator.locks.request(HOME, { steal: true }, holding).catch(() => stop("elsewhere"));
  });

async function beServed() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) return;
  // After a forced reload there is one, which can be claimed with no network.
  if ((await serviceWorker.getRegistration())?.scope !== HOME) await serviceWorker.register("service.js");
  const claimed = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  (await serviceWorker.ready).active.postMessage("claim");
  await claimed;
}

/** A release's files are written and dropped by one tab at a time. @template T @param {() => Promise<T>} work */
const alone = (work) => navigator.locks.request(`${HOME}releases`, work);

async function install() {
  say("fetching");
  while (!stopped) {
    try {
      await beServed();
      await alone(async () => {
        await fetchRelease((share) => {
          if (!stopped) say("fetching");
          showProgress(share);
        });
        await applyNext();
      });
      return note("told", "");
    } catch (error) {
      const name = error instanceof Error && error.name;
      if (name === "CompileError" || name === "SecurityError") return stop("unfit");
      if (!stopped) say(name === "QuotaExceededError" ? "no-room" : "cut-off");
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

/** Only between games, and never while a download is under way. */
async function update() {
  if (noted("playing") || !(await release("next"))) return;
  const applied = await navigator.locks.request(
    `${HOME}releases`,
    { ifAvailable: true },
    (free) => free && applyNext(),
  );
  if (applied) location.reload();
  return applied;
}

function lookForUpdate() {
  // With no network or no room, the next look goes on from where this one got.
  if (!stopped || saying() === "failed") alone(() => fetchRelease()).catch(() => {});
}

async function askToLast() {
  const lasting = await navigator.storage?.persist?.();
  if (!(noted("told") || saying())) say(lasting ? "installed" : "not-lasting");
}

/** @param {News} news */
function hear({ state, playing }) {
  if (playing !== undefined) return note("playing", playing ? "yes" : "");
  if (state === "full") return say(state);
  if (state === "saved") return say();
  if (state !== "ready") {
    // A release that cannot run must not keep out the one that can.
    if (state === "failed") note("playing", "");
    stop(state);
    return lookForUpdate();
  }
  say();
  goLive(worker);
  askToLast();
  lookForUpdate();
}

/** @param {Window} page */
async function arrived(page) {
  const atFirstPage = page.location.pathname === new URL(FRAME).pathname;
  if (!atFirstPage && NOTICES.includes(saying())) say();
  const warning = page.document.getElementById("not-lasting");
  if (warning) warning.hidden = Boolean(await navigator.storage?.persisted?.());
  if (atFirstPage && !page.document.querySelector("[role=alert]:not([hidden])")) update();
}

async function run() {
  showStill();
  await takeOver();
  if (!(await release("current"))) await install();
  if (stopped || (await update())) return;
  say("starting");
  await beServed();
  // This page may have come from the host, and be of another release than the one in force.
  if ((await release("current")).id !== document.documentElement.dataset.release) return location.reload();
  if (stopped) return;
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () => hear({ state: "failed" });
  navigator.serviceWorker.onmessage = ({ data, ports }) => data.scope === HOME && worker.postMessage(data, [...ports]);
  addEventListener("online", lookForUpdate);
  setInterval(lookForUpdate, LOOK_FOR_UPDATES_EVERY);
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  restart: () => location.reload(),
  "back-up": () => download(`${FRAME}pocket/backup`),
  rescue,
  dismiss() {
    note("told", "yes");
    say();
  },
};

for (const button of document.querySelectorAll("[data-do]")) button.onclick = ACTIONS[button.dataset.do];
addEventListener("framed", (event) => {
  const page = /** @type {CustomEvent<Window>} */ (event).detail;
  adopt(page);
  page.addEventListener("DOMContentLoaded", () => arrived(page));
});
if ("fit" in document.documentElement.dataset)
  run().catch((error) => {
    console.error(error);
    stop(error.name === "SecurityError" ? "unfit" : "failed");
  });
