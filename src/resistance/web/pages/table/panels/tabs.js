// The tabs. One whose panel is empty is left out, and the style sheet may leave out others.
// On a small screen the table has a tab too, since a panel then takes its place.
import { all, byId, isShown, on } from "../../common/scripts/dom.js";

const tabs = all("[role=tab]");
const usable = () => tabs.filter((tab) => tab.offsetParent);
/** @param {HTMLElement} tab */
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));
/** @type {HTMLElement} */
let chosen;

/** Tells the page with a `tabs` event, since a panel that was hidden could not scroll. */
export function refreshTabs() {
  for (const tab of tabs) tab.hidden = !panelOf(tab).querySelector(".region:not(:empty)");
  const current = usable().includes(chosen) ? chosen : usable()[0];
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === current));
    tab.tabIndex = tab === current ? 0 : -1;
    panelOf(tab).toggleAttribute("data-ui-open", tab === current);
  }
  document.dispatchEvent(new Event("tabs"));
}

/** @param {string} name */
export function openTab(name) {
  chosen = byId(`tab-${name}`);
  refreshTabs();
}

/** For a question or a reveal. Someone who is typing is left to finish. */
export function showTable() {
  if (isShown(byId("tab-table")) && !document.activeElement.matches("input[type=text]")) openTab("table");
}

on("click", "[role=tab]", (tab) => openTab(tab.id.slice(4)));
on("keydown", "[role=tab]", (tab, { key }) => {
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!stride) return;
  const next = usable().at((usable().indexOf(tab) + stride) % usable().length);
  next.click();
  next.focus();
});
addEventListener("resize", refreshTabs);
