// Runs the application, off the page's thread. Each request and each socket comes with a port.
import { Overtaken, readBlocks, writeBlocks } from "./blocks.js";
import { python } from "./python.js";

const RETRY_AFTER = 1000;
const TRIES = 3;
const languages = { "accept-language": navigator.languages.join(",") };

/** @param {News} news */
const tell = (news) => postMessage(news);

/** Never resolves unless they are stored, so nothing that they hold is shown. @param {PythonObject} proxy */
async function keep(proxy) {
  const changes = proxy.toJs({ dict_converter: Array.from });
  for (let tried = 1; changes.length > 0; tried++) {
    try {
      await writeBlocks(changes);
      return tried > 1 && tell({ state: "saved" });
    } catch (error) {
      const full = error instanceof Error && error.name === "QuotaExceededError";
      if (full) tell({ state: "full" });
      else if (error instanceof Overtaken) tell({ state: "elsewhere" });
      else if (tried >= TRIES) fail(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ state: "failed" });
}

async function start() {
  const pyodide = await python;
  // Imports leave no garbage. `start` turns the collector on again.
  pyodide.runPython("import gc; gc.disable()");
  const { start } = pyodide.pyimport("resistance.pocket.start");
  const blocks = pyodide.toPy(await readBlocks());
  const gateway = await start(blocks, keep, (/** @type {boolean} */ playing) => tell({ playing }));
  blocks.destroy();
  tell({ state: "ready" });
  return { pyodide, gateway };
}

const started = start();
started.catch(fail);

/** @param {Asked} asked @param {MessagePort} port */
async function answer({ method, url, headers: sent, body: content }, port) {
  const { pyodide, gateway } = await started;
  const given = [{ ...sent, ...languages }, new Uint8Array(content)].map((each) => pyodide.toPy(each));
  const answered = await gateway.request(method, url, ...given);
  const [status, headers, body] = answered.toJs();
  for (const proxy of [answered, ...given]) proxy.destroy();
  port.postMessage({ status, headers, body }, [body.buffer]);
}

/** A frame is a string, and anything else ends the socket. @param {string} url @param {MessagePort} port */
async function connect(url, port) {
  const { pyodide, gateway } = await started;
  const socket = gateway.connect(url, pyodide.toPy(languages), (/** @type {string} */ text) => port.postMessage(text));
  port.onmessage = ({ data }) => {
    if (typeof data === "string") return socket.say(data);
    socket.leave();
    socket.destroy();
    port.close();
  };
}

self.onmessage = ({ data, ports: [port] }) =>
  (data.asked ? answer(data.asked, port) : connect(data.socket, port)).catch(fail);
