// A phone's tab of awards.
import { byId, on } from "../common/scripts/dom.js";
import { refreshTabs } from "../table/panels/tabs.js";
import { afterEachGame } from "./afterwards.js";

afterEachGame("awards", (html) => {
  byId("awards").innerHTML = html;
  delete byId("tab-awards").dataset.uiSeen;
  refreshTabs();
});
on("click", "#tab-awards", (tab) => (tab.dataset.uiSeen = ""));
