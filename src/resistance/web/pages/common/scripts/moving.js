// Goes on under the server's lasting name, if this device can find it and has begun nothing here.
import { all } from "./dom.js";

const PATIENCE = 2500;

let touched = false;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), { once: true });

/** @param {string} origin */
function answers(origin) {
  const asked = fetch(`${origin}/favicon.ico`, { mode: "no-cors", cache: "no-store" }).then(() => true);
  return Promise.race([asked.catch(() => false), new Promise((resolve) => setTimeout(resolve, PATIENCE, false))]);
}

async function move() {
  const homes = all("meta[name=homes]").flatMap((meta) => meta.content.split(" "));
  for (const origin of homes) {
    const works = await answers(origin);
    if (touched || all("#bar .me").some((me) => me.textContent)) return;
    const query = new URLSearchParams({ origin, to: location.pathname + location.search });
    if (works) return location.replace(`/moving/leave?${query}${location.hash}`);
  }
}

move();
