// A phone's tab with its player's review.
import { byId, on } from "../common/scripts/dom.js";
import { afterEachGame } from "../replay/afterwards.js";
import { refreshTabs } from "../table/panels/tabs.js";

afterEachGame("review", (html) => {
  byId("review").innerHTML = html;
  delete byId("tab-review").dataset.uiSeen;
  refreshTabs();
});
on("click", "#tab-review", (tab) => (tab.dataset.uiSeen = ""));
