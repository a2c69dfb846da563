// What a page in the frame gets for a WebSocket: a port to the worker.

/** @param {Worker} worker @param {Window} page */
export function socketsFor(worker, page) {
  return class extends EventTarget {
    #port;
    /** @type {((event: Event) => void) | null} */
    onmessage = null;
    /** @type {((event: Event) => void) | null} */
    onclose = null;

    /** @param {string | URL} address */
    constructor(address) {
      super();
      const { port1, port2 } = new MessageChannel();
      this.#port = port1;
      this.addEventListener("message", (event) => this.onmessage?.(event));
      this.addEventListener("close", (event) => this.onclose?.(event));
      port1.onmessage = ({ data }) =>
        this.dispatchEvent(typeof data === "string" ? new MessageEvent("message", { data }) : new CloseEvent("close"));
      worker.postMessage({ socket: String(address).replace(new URL("app/", import.meta.url).pathname, "/") }, [port2]);
      page.addEventListener("pagehide", () => this.close());
    }

    /** @param {string} text */
    send(text) {
      this.#port.postMessage(text);
    }

    close() {
      this.#port.postMessage(null);
      this.#port.onmessage = null;
    }
  };
}
