// A live table: takes regions from the server, plays any reveal, and only then shows the rest.
import "../../common/scripts/awake.js";
import { refreshChoice } from "./choosing.js";
import { refreshCountdowns, setServerTime } from "./clock.js";
import { syncControls } from "./commands.js";
import { connect } from "./connection.js";
import { refreshCues } from "./cues.js";
import { closeFinishedMove } from "./dialogs.js";
import { all, byId } from "../../common/scripts/dom.js";
import { announce, toast } from "../../common/scripts/messages.js";
import { morph } from "../../common/scripts/morph.js";
import { fillRememberedName } from "../../common/scripts/page.js";
import { hideOrphanedRole } from "./privacy.js";
import { bringSeatsIntoReach } from "../../common/scripts/reach.js";
import { play, takeNewReveals } from "./stage.js";

const frames = [];
let playing = false;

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
      const changes = frames.splice(0);
      const regions = Object.assign({}, ...changes);
      if ("stage" in regions) morph(byId("stage"), regions.stage);
      for (const reveal of takeNewReveals()) await play(reveal);
      show(changes);
    }
  } finally {
    playing = false;
  }
}

function show(changes) {
  const dock = byId("dock");
  const before = { section: dock.firstElementChild, said: dock.firstElementChild.dataset.announce };
  const phase = before.section.dataset.phase;
  const hadFocus = dock.contains(document.activeElement);
  const chat = byId("chat");
  const atChatEnd = chat.scrollHeight - chat.scrollTop - chat.clientHeight < 30;

  // In order, since a frame may hold one element of a region that an earlier frame brought.
  for (const [id, html] of changes.flatMap(Object.entries)) morph(byId(id), html);
  syncControls();
  refresh(atChatEnd, changes.some((regions) => "history" in regions));

  const section = dock.firstElementChild;
  if (section !== before.section && hadFocus) {
    dock.tabIndex = -1;
    dock.focus({ preventScroll: true });
  }
  if (section.dataset.announce && section.dataset.announce !== before.said) announce(section.dataset.announce);
  if (document.activeElement.matches("input[type=text]")) return;
  if (section.dataset.phase !== phase && [phase, section.dataset.phase].some(isBookend)) scrollTo(0, 0);
  if (section !== before.section) bringSeatsIntoReach();
}

const isBookend = (phase) => phase === "lobby" || phase === "over";

function refresh(followChat, followHistory) {
  const mine = document.querySelector("[data-my-seats]")?.dataset.mySeats.split(" ") ?? [];
  for (const seat of all("[data-seat]")) seat.toggleAttribute("data-ui-mine", mine.includes(seat.dataset.seat));
  if (followChat) byId("chat").scrollTop = byId("chat").scrollHeight;
  if (followHistory) for (const grid of all("[data-stick=right]")) grid.scrollLeft = grid.scrollWidth;
  hideOrphanedRole();
  closeFinishedMove();
  fillRememberedName();
  refreshChoice();
  refreshCountdowns();
  refreshCues();
}

// A second tab of one's own table is most likely someone else who wants to play on this device.
function offerToAddPlayer() {
  if (!window.BroadcastChannel) return;
  const tabs = new BroadcastChannel(location.pathname);
  tabs.onmessage = ({ data }) => {
    if (data === "opened") tabs.postMessage("already open");
    else if (byId("add-here")) {
      byId("add-here").open = true;
      byId("guest-name").focus();
    }
  };
  tabs.postMessage("opened");
}

refresh(true, true);
bringSeatsIntoReach();
offerToAddPlayer();
const names = document.body.dataset.names;
connect(`${location.pathname}/live?lang=${document.documentElement.lang}&names=${names}`, receive);
