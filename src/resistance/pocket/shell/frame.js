// The frame that shows the pages. Their addresses start at the root, and the service worker hears
// only of navigation under its own path, so each is moved there as it is followed.
import { download, loadBackup } from "./files.js";
import { socketsFor } from "./sockets.js";
import { speak } from "./words.js";

const HOME = new URL(".", import.meta.url).href;
export const FRAME = `${HOME}app/`;
const frame = Object.assign(document.createElement("iframe"), { title: "Resistance" });

/** @type {Worker | undefined} */
let worker;
/** What was tapped on the first page before the game could answer. @type {(() => void) | undefined} */
let tapped;
let typed = false;
// The shell's own address says which page is shown, so that a reload returns to it.
let wanted = location.hash.startsWith("#/") ? location.hash.slice(2) : "";

/** @param {string} address */
const isOurs = (address) => address.startsWith(`${location.origin}/`);

/** @param {string} address */
function inFrame(address) {
  if (address.startsWith(FRAME) || !isOurs(address)) return address;
  return FRAME + address.slice(location.origin.length + 1);
}

/** @param {string} address */
function show(address) {
  if (frame.isConnected) return frame.contentWindow.location.replace(address);
  frame.src = address;
  document.querySelector("main").append(frame);
}

/** The first page as the build drew it, which needs no Python. */
export function showStill() {
  if (!wanted) show(`${HOME}first-${document.documentElement.lang}.html`);
}

/** @param {Worker} running */
export async function goLive(running) {
  // A language that was picked on the still page has yet to get into its cookie.
  if (wanted.startsWith("?")) await fetch(FRAME + wanted);
  worker = running;
  if (tapped) tapped();
  else if (!typed) show(FRAME + wanted);
}

export const removeFrame = () => frame.remove();

/** @param {Window} page */
function mirror(page) {
  const path = page.location.href.slice(FRAME.length);
  history.replaceState(null, "", path ? `#/${path}` : HOME);
  document.title = page.document.title || document.title;
}

/** @param {Window} page @param {MouseEvent} event */
function follow(page, event) {
  const target = /** @type {Element} */ (event.target);
  const [link, loader] = [target.closest("a[href]"), target.closest("[data-load]")];
  if (loader && event.type === "click") loadBackup(page, loader);
  if (!(link && isOurs(link.href))) return;
  link.href = inFrame(link.href);
  link.target = "";
  if (!(link.hasAttribute("download") && event.type === "click")) return;
  event.preventDefault();
  download(link.href, link.download);
}

/** @param {Window} page */
function holdTaps(page) {
  /** @param {Event} event @param {() => void} again */
  function hold(event, again) {
    if (worker) return;
    event.preventDefault();
    page.document.body.style.opacity = "0.5";
    tapped = again;
  }
  // The file host is told nothing.
  page.fetch = () => new Promise(() => {});
  page.addEventListener("input", () => (typed = true));
  page.addEventListener("submit", (event) =>
    hold(event, () => /** @type {HTMLFormElement} */ (event.target).requestSubmit(event.submitter)),
  );
  page.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const link = target.closest("a[href]");
    typed ||= Boolean(target.closest("input, summary"));
    if (!link?.hreflang) return link && hold(event, () => link.click());
    event.preventDefault();
    [tapped, typed, wanted] = [undefined, false, `?lang=${link.hreflang}`];
    speak(link.hreflang);
    show(worker ? FRAME + wanted : `${HOME}first-${link.hreflang}.html`);
  });
}

/** @param {Window} page Before any of its own scripts has run. */
export function adopt(page) {
  page.addEventListener("DOMContentLoaded", () => speak(page.document.documentElement.lang));
  for (const type of /** @type {const} */ (["click", "auxclick", "contextmenu"]))
    page.addEventListener(type, (event) => follow(page, event), true);
  page.addEventListener(
    "submit",
    ({ target, submitter }) => {
      const [element, name] = submitter?.hasAttribute("formaction") ? [submitter, "formaction"] : [target, "action"];
      const form = /** @type {Element} */ (element);
      const to = new URL(form.getAttribute(name) ?? "", page.location.href);
      if (form.hasAttribute(name)) form.setAttribute(name, inFrame(to.href));
    },
    true,
  );
  if (!page.location.href.startsWith(FRAME)) return holdTaps(page);
  Object.assign(page, { WebSocket: socketsFor(worker, page) });
  // What a page sends as it closes could miss the service worker, so the shell sends it.
  const ask = page.fetch.bind(page);
  page.fetch = (address, options) =>
    options?.keepalive
      ? fetch(inFrame(new URL(String(address), page.location.href).href), { ...options, keepalive: false })
      : ask(address, options);
  mirror(page);
  for (const type of ["DOMContentLoaded", "popstate"]) page.addEventListener(type, () => mirror(page));
  for (const name of /** @type {const} */ (["pushState", "replaceState"])) {
    const change = page.history[name].bind(page.history);
    page.history[name] = (state, title, address) => {
      change(state, title, address && inFrame(new URL(address, page.location.href).href));
      mirror(page);
    };
  }
}
