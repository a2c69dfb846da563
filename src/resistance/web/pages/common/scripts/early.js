// This stands in the page itself, so it is there whatever else fails to load. Any browser must be
// able to read it, so it keeps to the syntax of 2009. Its comments are not sent.
(function () {
  var LONGEST_WAIT = 5000;
  var failures = 0;
  var started = false;
  /** @type {HTMLElement} */
  var tapped;

  // A script or a style sheet that fails is asked for again, for as long as it takes.
  /** @param {Event} event */
  function retry(event) {
    var failed = /** @type {HTMLScriptElement & HTMLLinkElement} */ (event.target);
    if (failed.tagName !== "SCRIPT" && failed.rel !== "stylesheet") return;
    var again = document.createElement(failed.tagName);
    ["id", "src", "rel", "href"].forEach(function (name) {
      if (failed.hasAttribute(name)) again.setAttribute(name, failed.getAttribute(name));
    });
    var wait = Math.min(LONGEST_WAIT, 400 * Math.pow(2, failures++));
    setTimeout(
      function () {
        failed.parentNode.replaceChild(again, failed);
      },
      wait * (0.5 + Math.random() / 2)
    );
  }

  // At a table, a form waits for the script. The browser's own way would lose it, and put a mission
  // card in the address.
  /** @param {SubmitEvent} event */
  function hold(event) {
    if (started || !document.body.hasAttribute("data-table")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tapped = event.submitter || /** @type {HTMLElement} */ (event.target).querySelector("button");
  }

  /** @param {Event} event */
  function release(event) {
    if (/** @type {HTMLElement} */ (event.target).id !== "page-script") return;
    started = true;
    if (tapped) tapped.click();
  }

  // `allSettled` came with the oldest TV that will do, and `:has()` with the oldest phones.
  function warnIfTooOld() {
    var warning = document.getElementById("too-old");
    var doesForTv = window.Promise && Promise.allSettled;
    if (doesForTv && (warning.getAttribute("data-floor") === "tv" || CSS.supports("selector(:has(*))"))) return;
    warning.removeAttribute("hidden");
    warning.onclick = function () {
      warning.setAttribute("hidden", "");
    };
  }

  document.addEventListener("error", retry, true);
  document.addEventListener("load", release, true);
  document.addEventListener("DOMContentLoaded", warnIfTooOld);
  addEventListener("submit", hold, true);
})();
