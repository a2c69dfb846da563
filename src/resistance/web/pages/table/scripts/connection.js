// A socket that comes back by itself. A sleeping phone may lose one without any close event, so
// silence counts as a loss too.
import { byId } from "../../common/scripts/dom.js";

const PING_EVERY = 8000;
const ANSWER_WITHIN = 5000;
const SHOW_LOSS_AFTER = 1000;
const LONGEST_RETRY = 3000;

export function connect(path, onFrame) {
  let socket, watchdog, retry, lossTimer;
  let attempts = 0;

  function open() {
    drop();
    const address = new URL(path, location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    socket = new WebSocket(address);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.error?.code === "no_such_table") return location.reload();
      if (frame.error) return onFrame(frame);
      attempts = 0;
      clearTimeout(lossTimer);
      lossTimer = undefined;
      byId("offline").hidden = true;
      watch(PING_EVERY, ping);
      onFrame(frame);
    };
    watch(ANSWER_WITHIN * 2, lost);
  }

  function watch(delay, then) {
    clearTimeout(watchdog);
    watchdog = setTimeout(then, delay);
  }

  function ping() {
    socket.send("ping");
    watch(ANSWER_WITHIN, lost);
  }

  function drop() {
    clearTimeout(watchdog);
    clearTimeout(retry);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  function lost() {
    drop();
    lossTimer ??= setTimeout(() => (byId("offline").hidden = false), SHOW_LOSS_AFTER);
    retry = setTimeout(open, Math.min(LONGEST_RETRY, 250 * 2 ** attempts++) * (0.5 + Math.random() / 2));
  }

  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("pagehide", drop);
  addEventListener("online", open);
  addEventListener("offline", lost);
  open();
}
