// What a live table fetches once its game is over, so that no frame has to carry it.
import { asker } from "../common/scripts/parts.js";

/**
 * Calls back with the HTML of `route` for each game that ends, and with "" once it is put away.
 * @param {string} route
 * @param {(html: string) => void} show
 */
export function afterEachGame(route, show) {
  const ask = asker();
  const { table, names } = document.body.dataset;
  /** @type {string} */
  let game;
  async function follow() {
    const over = document.querySelector(".dock").dataset.game;
    if (over === game) return;
    game = over;
    show("");
    if (!over) return;
    const { html } = await ask(`${table}/${route}?lang=${document.documentElement.lang}&names=${names}`);
    if (html && over === game) show(html);
  }
  document.addEventListener("regions", follow);
  follow();
}
