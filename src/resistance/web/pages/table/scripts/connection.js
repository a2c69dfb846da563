// A socket that comes back by itself. A sleeping phone may lose one without any close event, so
// silence counts as a loss too. While none opens, as behind some proxies, the page polls.
import { byId } from "../../common/scripts/dom.js";
import { setConnected } from "../controls/clock.js";

const PING_EVERY = 8000;
const ANSWER_WITHIN = 5000;
const SHOW_LOSS_AFTER = 1000;
const LONGEST_RETRY = 3000;
const RETRY_WHILE_POLLING = 30000;
const POLL_PAUSE = 250;
const DONE_WITHIN = 2000;
// The server closes a socket that keeps up more than five messages a second.
const BETWEEN_COMMANDS = 250;

let query = "";
let reopen = () => {};
/** @type {WebSocket} */
let working;
/** @type {{number: number, at: number, settle(answer?: Frame): void}} */
let asked = { number: 0, at: -Infinity, settle() {} };

/**
 * Resolves to the server's answer, or to nothing if the command should go by POST.
 * @param {string} player
 * @param {Fields} command
 * @returns {Promise<Frame | undefined> | undefined}
 */
export function overSocket(player, command) {
  if (!working || performance.now() - asked.at < BETWEEN_COMMANDS) return undefined;
  return new Promise((settle) => {
    asked = { number: asked.number + 1, at: performance.now(), settle };
    working.send(JSON.stringify({ number: asked.number, player: player ? Number(player) : null, command }));
    setTimeout(settle, DONE_WITHIN);
  });
}

/**
 * From now on, the socket and the polls add this to their address.
 * @param {string} parameters
 */
export function reconnectWith(parameters) {
  query = parameters;
  reopen();
}

/** @param {string} path @param {(frame: Frame) => unknown} onFrame */
export function connect(path, onFrame) {
  /** @type {WebSocket} */
  let socket;
  /** @type {{request: AbortController}} */
  let polling;
  let [watchdog, retry, lossTimer] = [0, 0, 0];
  let attempts = 0;
  let pollsAnswered = false;

  function open() {
    drop();
    const address = new URL(path + query, location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    try {
      socket = new WebSocket(address);
    } catch {
      return lost();
    }
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      /** @type {Frame} */
      const frame = JSON.parse(data);
      if (frame.error) return pollsAnswered || receive(frame);
      attempts = 0;
      working = socket;
      stopPolling();
      watch(PING_EVERY, ping);
      if (frame.answers === asked.number) asked.settle(frame);
      receive(frame);
    };
    watch(ANSWER_WITHIN * 2, lost);
  }

  /** @param {Frame} frame */
  function receive(frame) {
    if (frame.error && frame.error.code === "no_such_table") return location.reload();
    if (!frame.error) {
      clearTimeout(lossTimer);
      lossTimer = 0;
      byId("offline").hidden = true;
      setConnected(true);
    }
    onFrame(frame);
  }

  // The server holds each request until the page would differ, then sends every region.
  async function poll() {
    const run = { request: new AbortController() };
    polling = run;
    const address = new URL(path + query, location.href);
    /** @type {Regions} */
    let shown = {};
    while (polling === run) {
      run.request = new AbortController();
      const timer = setTimeout(() => run.request.abort(), ANSWER_WITHIN * 2);
      /** @type {Frame | void} */
      const frame = await fetch(address.href, { signal: run.request.signal })
        .then((response) => response.json())
        .catch(() => {});
      clearTimeout(timer);
      if (polling !== run) return;
      pollsAnswered = Boolean(frame && frame.now);
      if (frame && frame.regions) {
        address.searchParams.set("seen", frame.seen);
        const changed = Object.entries(frame.regions).filter(([id, html]) => shown[id] !== html);
        [shown, frame.regions] = [frame.regions, Object.fromEntries(changed)];
      }
      if (!pollsAnswered) showLoss();
      if (frame) receive(frame);
      await new Promise((resolve) => setTimeout(resolve, pollsAnswered ? POLL_PAUSE : LONGEST_RETRY));
    }
  }

  function stopPolling() {
    if (polling) polling.request.abort();
    polling = undefined;
    pollsAnswered = false;
  }

  /** @param {number} delay @param {() => void} then */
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
    working = undefined;
    asked.settle();
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  function showLoss() {
    if (lossTimer) return;
    lossTimer = setTimeout(() => {
      byId("offline").hidden = false;
      setConnected(false);
    }, SHOW_LOSS_AFTER);
  }

  function lost() {
    drop();
    if (!pollsAnswered) showLoss();
    if (!polling) poll();
    const delay = pollsAnswered ? RETRY_WHILE_POLLING : Math.min(LONGEST_RETRY, 250 * 2 ** attempts++);
    retry = setTimeout(open, delay * (0.5 + Math.random() / 2));
  }

  // After a sleep or a change of network, neither the socket nor a poll can be trusted.
  /** @param {() => void} then */
  function afresh(then) {
    stopPolling();
    then();
  }

  document.addEventListener("visibilitychange", () => document.hidden || afresh(open));
  addEventListener("pageshow", (event) => event.persisted && afresh(open));
  addEventListener("pagehide", () => afresh(drop));
  addEventListener("online", () => afresh(open));
  addEventListener("offline", () => afresh(lost));
  reopen = () => afresh(open);
  open();
}
