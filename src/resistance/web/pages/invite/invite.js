// Follows the tunnel while it is wanted. Otherwise the page is a form, which is left alone.
import "../common/scripts/page.js";
import { morph } from "../common/scripts/morph.js";
import "../common/scripts/share.js";

const LOOK_EVERY = 1000;
const shown = /** @type {HTMLElement} */ (document.getElementById("tunnel"));

async function follow() {
  if (["closed", "failed"].includes(shown.dataset.stage)) return;
  const html = await fetch(location.href).then(
    (answer) => answer.text(),
    () => "",
  );
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("tunnel");
  if (fresh) {
    morph(shown, fresh.innerHTML);
    shown.dataset.stage = fresh.dataset.stage;
  }
  setTimeout(follow, LOOK_EVERY);
}

follow();
