// A live table: takes regions from the server, plays any reveal, and only then shows the rest.
import "../../common/scripts/awake.js";
import { refreshBoard } from "../../board/board.js";
import { all, byId, on, recall, remember } from "../../common/scripts/dom.js";
import { announce, toast } from "../../common/scripts/messages.js";
import { morph } from "../../common/scripts/morph.js";
import { fillRememberedName } from "../../common/scripts/page.js";
import { refreshChoice } from "../dock/choosing.js";
import { refreshCountdowns, setServerTime } from "../controls/clock.js";
import { syncControls } from "./commands.js";
import { connect } from "./connection.js";
import { refreshCues } from "../drama/cues.js";
import { closeFinishedMove } from "../controls/dialogs.js";
import { hideOrphanedRole } from "./privacy.js";
import { refreshSeating } from "../lobby/seating.js";
import { sound } from "../drama/sounds.js";
import { play, takeNewReveals } from "../drama/stage.js";
import { openTab, refreshTabs, showTable } from "../panels/tabs.js";
import { refreshStances } from "../panels/stances.js";
import { refreshTalk } from "../drama/talk.js";

// However soon the host taps "Play again", everyone else sees the ending for this long.
const ENDING_STAYS = 5000;
const frames = [];
let playing = false;
let endingUntil = 0;
let endWait = () => {};

async function receive(frame) {
  if (frame.error) return toast(frame.error.message);
  setServerTime(frame.now);
  if (!frame.regions) return;
  if (frame.edition !== document.body.dataset.edition) return location.reload();
  frames.push(frame.regions);
  if (playing) return;
  playing = true;
  try {
    while (frames.length) {
      const changes = frames.splice(0, frames.findIndex((regions) => regions.ending) + 1 || frames.length);
      const regions = Object.assign({}, ...changes);
      if ("stage" in regions) morph(byId("stage"), regions.stage);
      for (const reveal of takeNewReveals()) await play(reveal);
      const wait = endingUntil - performance.now();
      if (regions.ending === "" && wait > 0) await new Promise((resolve) => setTimeout((endWait = resolve), wait));
      show(changes);
    }
  } finally {
    playing = false;
  }
}

function show(changes) {
  const dock = byId("dock");
  const before = { section: dock.firstElementChild, ...dock.firstElementChild.dataset };
  const hadFocus = dock.contains(document.activeElement);

  // In order, since a frame may hold one element of a region that an earlier frame brought.
  for (const [id, html] of changes.flatMap(Object.entries)) morph(byId(id), html);
  syncControls();
  const section = dock.firstElementChild;
  const { phase, announce: said } = section.dataset;
  if (phase !== before.phase && [phase, before.phase].some((each) => each === "lobby" || each === "over")) {
    openTab("table");
    if (phase === "over") proclaim();
  }
  refresh(changes.some((regions) => "history" in regions));
  if (said && said !== before.announce) announce(said);
  if (section === before.section) return;
  if (section.matches(".asking")) showTable();
  if (hadFocus) {
    dock.tabIndex = -1;
    dock.focus({ preventScroll: true });
  }
}

function proclaim() {
  const ending = document.querySelector(".ending");
  announce(all("h2, p", ending).map((each) => each.textContent).join(". "));
  sound(ending.matches(".defeat") ? "defeat" : "victory");
  endingUntil = performance.now() + ENDING_STAYS;
  if (document.querySelector("[data-my-seats]")?.dataset.mySeats) coach(false);
}

function refresh(followHistory) {
  refreshBoard();
  refreshTabs();
  if (followHistory) showLatestVotes();
  hideOrphanedRole();
  closeFinishedMove();
  fillRememberedName();
  for (const each of [refreshChoice, refreshCountdowns, refreshCues, refreshSeating, refreshStances, refreshTalk]) each();
  document.dispatchEvent(new Event("regions"));
}

function showLatestVotes() {
  for (const grid of all("[data-stick=right]")) grid.scrollLeft = grid.scrollWidth;
}

/** Tips show until the end of this device's first game, or until they are dismissed. */
function coach(wanted) {
  remember("tips", wanted ? "on" : "off");
  document.body.toggleAttribute("data-ui-coached", wanted);
  if (byId("tips")) byId("tips").checked = wanted;
}

on("click", "[role=tab]", showLatestVotes);
on("click", ".dismiss", () => coach(false));
on("change", "#tips", (box) => coach(box.checked));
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

coach(recall("tips") !== "off");
refresh(true);
offerToAddPlayer();
const names = document.body.dataset.names;
connect(`${location.pathname}/live?lang=${document.documentElement.lang}&names=${names}`, receive);
