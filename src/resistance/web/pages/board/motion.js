// Things move as on a real table: by transforms alone, and not at all under reduced motion.
import { all, dataOf } from "../common/scripts/dom.js";

/** @typedef {{element: HTMLElement, kind: string, place?: string, at: Point}} Lying */

const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";
/** @type {{crown?: number, tokens: boolean[]}} */
let held = { crown: undefined, tokens: [] };
/** @type {Lying[]} */
let lying = [];

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The transform that puts an element over another.
 * @param {Element} element
 * @param {Element} other
 */
export function over(element, other) {
  const [here, there] = [centreOf(element), centreOf(other)];
  return `translate(${there.x - here.x}px, ${there.y - here.y}px)`;
}

/**
 * @param {Element} element
 * @param {string[]} transforms
 * @param {number} duration
 * @param {KeyframeAnimationOptions} options
 */
export function move(element, transforms, duration, options = {}) {
  if (!isStill()) element.animate({ transform: transforms }, { duration, easing: EASE, fill: "backwards", ...options });
}

/**
 * Turn a card over. `change` is called while it stands on its edge.
 * @param {Element} card
 * @param {() => void} change
 * @param {number} duration
 */
export function turn(card, change, duration) {
  if (isStill()) return change();
  move(card, ["none", "scale(0, 1.25)"], duration / 2, { easing: "ease-in" });
  setTimeout(() => {
    change();
    move(card, ["scale(0, 1.25)", "scale(1.25)", "none"], duration);
  }, duration / 2);
}

/**
 * The crown travels to a new leader, and the leader hands out each new team token.
 * @param {HTMLElement} table
 */
export function followPieces(table) {
  const chairs = all(".seats > li", table);
  /** @param {HTMLElement} chair @param {string} name */
  const piece = (chair, name) => chair && chair.querySelector(`[data-piece=${name}]`);
  const crown = chairs.findIndex((chair) => piece(chair, "crown"));
  const tokens = chairs.map((chair) => Boolean(chair.querySelector(".on-team, [name=team]:checked")));
  /** @param {HTMLElement} element @param {number} seat @param {number} duration */
  const carry = (element, seat, duration) => {
    const from = chairs[seat] && chairs[seat].querySelector(".face");
    if (element && from) move(element, [`${over(element, from)} scale(1.3)`, "none"], duration);
  };
  if (held.crown !== undefined && table.clientWidth > 0) {
    if (crown !== held.crown) carry(piece(chairs[crown], "crown"), held.crown, 750);
    for (const [seat, holds] of tokens.entries())
      if (holds && !held.tokens[seat]) carry(piece(chairs[seat], "team"), crown, 500);
  }
  held = { crown, tokens };
  followCards(table);
}

/**
 * A module's card or token travels from where one like it has gone.
 * @param {HTMLElement} table
 */
function followCards(table) {
  const gone = lying;
  lying = all(".tokens i, .drawn > i", table).map((element) => {
    const [kind, place] = [element.dataset.card || element.dataset.piece, dataOf(element.closest(".seat")).seat];
    return { element, kind, place, at: centreOf(element) };
  });
  /** @param {(was: Lying) => boolean} test */
  const take = (test) => gone.some(test) && gone.splice(gone.findIndex(test), 1)[0];
  const arrived = lying.filter((now) => !take((was) => was.kind === now.kind && was.place === now.place));
  for (const { element, kind, at } of arrived) {
    const from = take((was) => was.kind === kind);
    if (from && table.clientWidth > 0)
      move(element, [`translate(${from.at.x - at.x}px, ${from.at.y - at.y}px) scale(2)`, "none"], 650);
  }
}
