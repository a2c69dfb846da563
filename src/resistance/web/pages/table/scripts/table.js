// A live table: takes regions from the server, plays any reveal, and only then shows the rest.
import "../../board/board.js";
import "../../common/scripts/awake.js";
import "../controls/told.js";
import "../dock/hands.js";
import "../dock/known_names.js";
import "../lobby/follow.js";
import { refreshBoard } from "../../board/board.js";
import { putMarks } from "../../board/marks.js";
import { all, byId, mySeats, on, recall, remember } from "../../common/scripts/dom.js";
import { announce, toast } from "../../common/scripts/messages.js";
import { morph } from "../../common/scripts/morph.js";
import { fillRememberedName } from "../../common/scripts/page.js";
import { refreshCountdowns, setServerTime, setStoppedAt } from "../controls/clock.js";
import { closeFinishedMove } from "../controls/dialogs.js";
import { refreshChoice } from "../dock/choosing.js";
import { refreshCues } from "../drama/cues.js";
import { sound } from "../drama/sounds.js";
import { play, takeNewReveals } from "../drama/stage.js";
import { refreshTalk } from "../drama/talk.js";
import { refreshSeating } from "../lobby/seating.js";
import { refreshStances } from "../panels/stances.js";
import { openTab, refreshTabs, showTable } from "../panels/tabs.js";
import { syncControls } from "./commands.js";
import { connect } from "./connection.js";
import { hideOrphanedRole } from "./privacy.js";
import { refreshSecrets } from "./secrets.js";

// However soon the host taps "Play again", everyone else sees the ending for this long.
const ENDING_STAYS = 5000;
const MARKED = ["seats", "dock"];
/** @type {Frame[]} */
const frames = [];
/** @type {Regions} */
const drawn = {};
/** @type {Marks} */
let marks = JSON.parse(document.body.dataset.marks);
let playing = false;
let endingUntil = 0;
/** @type {(value?: unknown) => void} */
let endWait = () => {};

/** @param {Frame} frame */
async function receive(frame) {
  if (frame.error) return toast(frame.error.message);
  if (frame.now) setServerTime(frame.now);
  if (!frame.marks) return;
  if (frame.edition && frame.edition !== document.body.dataset.edition) return location.reload();
  frames.push({ regions: {}, ...frame });
  if (playing) return;
  playing = true;
  try {
    while (frames.length) {
      const changes = frames.splice(0, frames.findIndex(({ regions }) => regions.ending) + 1 || frames.length);
      const regions = Object.assign({}, ...changes.map((each) => each.regions));
      if ("stage" in regions) morph(byId("stage"), regions.stage);
      for (const reveal of takeNewReveals()) await play(reveal);
      const wait = endingUntil - performance.now();
      if (regions.ending === "" && wait > 0)
        await new Promise((resolve) => {
          endWait = resolve;
          setTimeout(resolve, wait);
        });
      marks = changes.at(-1).marks;
      setStoppedAt(changes.at(-1).stopped);
      show(regions);
    }
  } finally {
    playing = false;
  }
}

/** @param {Regions} regions */
function show(regions) {
  const dock = byId("dock");
  const sectionBefore = dock.querySelector(":scope > *");
  const before = { ...sectionBefore.dataset };
  const hadFocus = dock.contains(document.activeElement);

  Object.assign(drawn, regions);
  for (const id of Object.keys(regions)) if (!MARKED.includes(id)) morph(byId(id), drawn[id]);
  for (const id of MARKED) {
    if (id in regions || id === "seats" || drawn[id].includes("data-awaited"))
      morph(byId(id), drawn[id], (html) => putMarks(html, marks));
  }
  syncControls();
  const section = dock.querySelector(":scope > *");
  const { phase, announce: said } = section.dataset;
  if (phase !== before.phase && [phase, before.phase].some((each) => each === "lobby" || each === "over")) {
    openTab("table");
    if (phase === "over") proclaim();
  }
  refresh("history" in regions);
  if (said && said !== before.announce) announce(said);
  if (section === sectionBefore) return;
  if (section.matches(".asking")) showTable();
  if (hadFocus) {
    dock.tabIndex = -1;
    dock.focus({ preventScroll: true });
  }
}

function proclaim() {
  const ending = document.querySelector(".ending");
  announce(
    all("h2, p", ending)
      .map((each) => String(each.textContent).trim().replace(/\.?$/, "."))
      .join(" "),
  );
  sound(ending.matches(".defeat") ? "defeat" : "victory");
  endingUntil = performance.now() + ENDING_STAYS;
  if (mySeats().length > 0) coach(false);
}

/** @param {boolean} followHistory */
function refresh(followHistory) {
  refreshBoard();
  refreshTabs();
  if (followHistory) showLatestVotes();
  hideOrphanedRole();
  closeFinishedMove();
  fillRememberedName();
  for (const each of [
    refreshChoice,
    refreshCountdowns,
    refreshCues,
    refreshSeating,
    refreshSecrets,
    refreshStances,
    refreshTalk,
  ])
    each();
  document.dispatchEvent(new Event("regions"));
}

function showLatestVotes() {
  for (const grid of all("[data-stick=right]")) grid.scrollLeft = grid.scrollWidth;
}

/**
 * Tips show until the end of this device's first game, or until they are dismissed.
 * @param {boolean} wanted
 */
function coach(wanted) {
  if (wanted !== (recall("tips") !== "off")) remember("tips", wanted ? "on" : "off");
  document.body.toggleAttribute("data-ui-coached", wanted);
  if (byId("tips")) byId("tips").checked = wanted;
}

on("click", "[role=tab]", showLatestVotes);
on("click", ".dismiss", () => coach(false));
on("change", "input#tips", (box) => coach(box.checked));
on("click", "[data-command*=rematch]", () => {
  endingUntil = 0;
  endWait();
});

// A second tab of one's own table is most likely someone else who wants to play on this device.
function offerToAddPlayer() {
  if (!window.BroadcastChannel) return;
  const tabs = new BroadcastChannel(location.pathname);
  tabs.onmessage = ({ data }) => {
    if (data === "opened") tabs.postMessage("already open");
    else if (byId("add-here")) {
      openTab("players");
      byId("add-here").open = true;
      byId("guest-name").focus();
    }
  };
  tabs.postMessage("opened");
}

for (const id of MARKED) putMarks(byId(id), marks);
coach(recall("tips") !== "off");
refresh(true);
offerToAddPlayer();
const names = document.body.dataset.names;
connect(`${location.pathname}/live?lang=${document.documentElement.lang}&names=${names}`, receive);
