// A phone's tab of awards.
import { byId } from "../common/scripts/dom.js";
import { refreshTabs } from "../table/panels/tabs.js";
import { afterEachGame } from "./afterwards.js";

afterEachGame("awards", (html) => {
  byId("awards").innerHTML = html;
  refreshTabs();
});
