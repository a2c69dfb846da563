// Picks the shell's language, and tells a browser that it cannot run the rest. Any browser must be
// able to read this, so it keeps to the syntax of 2009.
(function () {
  var wanted = [].concat(navigator.languages || navigator.language);
  var fit = false;
  try {
    wanted.unshift(localStorage.getItem("resistance.pocket.language") || "none");
    fit = Boolean(
      navigator.serviceWorker && navigator.locks && "DecompressionStream" in window && "Tag" in WebAssembly
    );
  } catch (_refused) {
    // It has no storage, or no WebAssembly.
  }
  var spoken = wanted.concat("en").map(function (tag) {
    return document.querySelector('aside[lang="' + String(tag).split("-")[0] + '"]');
  });
  var words = spoken.filter(Boolean)[0];
  words.removeAttribute("hidden");
  document.documentElement.lang = words.lang;
  if (fit) document.documentElement.setAttribute("data-fit", "");
  else words.querySelector("[data-says=unfit]").setAttribute("data-said", "");
})();
