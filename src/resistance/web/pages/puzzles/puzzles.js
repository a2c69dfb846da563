// The day's puzzle changes at the reader's own midnight, which the server cannot know.
import "../common/scripts/page.js";
import { all } from "../common/scripts/dom.js";

function followDate() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const asked = new URLSearchParams(location.search).get("today");
  if (all("[data-today]")[0].dataset.today !== today && asked !== today) location.replace(`?today=${today}`);
}

document.addEventListener("visibilitychange", followDate);
followDate();
