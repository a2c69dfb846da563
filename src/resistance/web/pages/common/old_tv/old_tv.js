// TVs of 2021 to 2023 run Chromium 76 to 94. This supplies what they lack, and in a newer browser
// does nothing. scripts/check_browsers.mjs fails for whatever else the pages use and they lack.
import { all } from "../scripts/dom.js";
import { choices, lower, marks } from "./lower.js";

const RETRY_DELAY = 1000;
const changes = new MutationObserver((records) => records.some((each) => each.attributeName !== "style") && soon());
/** @type {[HTMLElement, string][]} */
let styled = [];
let due = false;

if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, "at", {
    /** @this {unknown[]} @param {number} index */
    value(index) {
      return this[index < 0 ? this.length + index : index];
    },
  });
}

if (!Element.prototype.replaceChildren) {
  Element.prototype.replaceChildren = function (...nodes) {
    this.textContent = "";
    this.append(...nodes);
  };
}

/** @param {HTMLLinkElement} link @returns {Promise<string>} */
async function textOf(link) {
  const response = await fetch(link.href).catch(() => {});
  if (response && response.ok) return response.text();
  await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
  return textOf(link);
}

/** @type {Map<string, string>} */
const lowered = new Map();

/** @param {HTMLLinkElement} link */
async function lowerSheet(link) {
  if (!lowered.has(link.href)) lowered.set(link.href, lower(await textOf(link)));
  const { sheet } = link;
  if (!sheet) return;
  while (sheet.cssRules.length > 0) sheet.deleteRule(0);
  sheet.insertRule(`@media all { * { --aspect-ratio: initial; --container: initial } ${lowered.get(link.href)} }`);
  refresh();
  dispatchEvent(new Event("resize"));
}

function soon() {
  if (!due) requestAnimationFrame(refresh);
  due = true;
}

function refresh() {
  due = false;
  for (const { name, among, test } of marks) {
    const marked = new Set(all(among).filter(test));
    for (const element of [...all(`[${name}]`), ...marked]) element.toggleAttribute(name, marked.has(element));
  }
  for (const [element, property] of styled) element.style.removeProperty(property);
  styled = [];
  const shown = all("body *").filter((element) => element.getClientRects().length > 0);
  if (lacksFlexGap()) apply(shown.flatMap(gaps));
  // Sizes depend on the choices, and some choices on a container's size.
  choose();
  apply(shown.flatMap(containerSize));
  choose();
  apply(shown.flatMap(aspectRatio));
  changes.takeRecords();
}

/** `CSS.supports` cannot tell, since grids had `gap` first. */
function lacksFlexGap() {
  const box = document.body.appendChild(document.createElement("div"));
  box.style.cssText = "position: absolute; display: flex; flex-direction: column; gap: 1px";
  box.append(document.createElement("div"), document.createElement("div"));
  const lacks = box.scrollHeight === 0;
  box.remove();
  return lacks;
}

/** @typedef {[element: HTMLElement, property: string, pixels: number]} Length */

/**
 * All are measured before any is set, so that the page is laid out once.
 * @param {Length[]} lengths
 */
function apply(lengths) {
  for (const [element, property, pixels] of lengths) {
    element.style.setProperty(property, `${pixels}px`);
    styled.push([element, property]);
  }
}

/** `min()`, `max()` and `clamp()`. Each value is measured as a property that moves nothing. */
function choose() {
  for (const { name, on, kind, values, inherits } of choices) {
    for (const element of all(on)) {
      const probe = (inherits && element.parentElement) || element;
      const measured = values.map((value) => {
        probe.style.scrollMarginTop = value.replace(/([\d.]+)%/g, "($1vw)");
        return { value, pixels: Number.parseFloat(getComputedStyle(probe).scrollMarginTop) };
      });
      probe.style.scrollMarginTop = "";
      measured.sort((one, other) => one.pixels - other.pixels);
      element.style.setProperty(name, measured.at(kind === "min" ? 0 : kind === "max" ? -1 : 1).value);
    }
  }
}

/** @param {HTMLElement} element @returns {Length[]} */
function containerSize(element) {
  const style = getComputedStyle(element);
  if (!style.getPropertyValue("--container")) return [];
  const inner = (/** @type {number} */ size, /** @type {string} */ padding) => size - 2 * Number.parseFloat(padding);
  return [
    [element, "--cqw", inner(element.clientWidth, style.paddingLeft) / 100],
    [element, "--cqh", inner(element.clientHeight, style.paddingTop) / 100],
  ];
}

/** @param {HTMLElement} element @returns {Length[]} */
function aspectRatio(element) {
  const style = getComputedStyle(element);
  const [wide, high = 1] = style.getPropertyValue("--aspect-ratio").split("/").map(Number);
  if (!wide) return [];
  const [width, height] = [style.width, style.height].map(Number.parseFloat);
  return [width ? [element, "height", (width * high) / wide] : [element, "width", (height * wide) / high]];
}

/**
 * A flex box's gap, as the margins of its items. One that has a margin keeps it.
 * @param {HTMLElement} box
 * @returns {Length[]}
 */
function gaps(box) {
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
  if (!display.endsWith("flex")) return [];
  const down = flexDirection.startsWith("column");
  const items = itemsOf(box);
  return items.flatMap((item, index) => {
    if (!(item instanceof Element)) return [];
    const sides = {
      [down ? "margin-bottom" : "margin-right"]: index < items.length - 1 && (down ? rowGap : columnGap),
      [down ? "margin-top" : "margin-left"]: items[index - 1] instanceof Text && (down ? rowGap : columnGap),
      ...(flexWrap === "wrap" && !down && { "margin-bottom": rowGap }),
    };
    return Object.entries(sides)
      .filter(([side, gap]) => gap && gap !== "normal" && getComputedStyle(item).getPropertyValue(side) === "0px")
      .map(([side, gap]) => /** @type {Length} */ ([item, side, Number.parseFloat(String(gap))]));
  });
}

/** @param {Node} box @returns {Node[]} */
function itemsOf(box) {
  return [...box.childNodes].flatMap((node) => {
    if (!(node instanceof Element)) return node.nodeValue.trim() ? [node] : [];
    const { display, position } = getComputedStyle(node);
    if (display === "contents") return itemsOf(node);
    return display === "none" || position === "absolute" || position === "fixed" ? [] : [node];
  });
}

if (!CSS.supports("selector(:has(*))")) {
  for (const link of all("link[rel=stylesheet]")) lowerSheet(link);
  // A sheet that failed at first.
  document.addEventListener(
    "load",
    ({ target }) => target instanceof HTMLLinkElement && target.sheet && lowerSheet(target),
    true,
  );
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  for (const type of ["resize", "change", "focusin", "focusout"]) addEventListener(type, soon);
}
