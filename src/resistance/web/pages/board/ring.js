// Seats the players round the table, clockwise from the bottom, with faces as large as will fit.
// It only sets the measures that board.css draws with.
import { all } from "../common/scripts/dom.js";

/** @typedef {{width: number, height: number}} Box */
/** @typedef {[width: number, height: number, count: number, lines: number]} Needs */
/** @typedef {{places: Point[], squareness: number, measures: Record<string, number>, fits: boolean}} Plan */

const SMALLEST_FACE = 30;
const FINE_FACE = 46;
const LARGEST_FACE = 150;
const SMALLEST_TYPE = 12;
// From nearly a rectangle to nearly an ellipse. A crowded table needs its corners.
const SQUARENESS = [7, 4, 3, 2.5];
// The missions and their texts take this many ems.
const MIDDLE = { width: 15, height: 10.5 };
const ROOMY = 13.5;
const STEPS = 120;

/** @param {HTMLElement} table */
export function arrange(table) {
  const chairs = all(".seats > li", table);
  const { clientWidth: width, clientHeight: height } = table;
  if (chairs.length === 0 || width === 0) return;
  const longest = Math.max(...all(".name", table).map((name) => name.textContent.length));
  const nameLines = longest > 11 ? 2 : 1;
  const plan = planFor(width, height, chairs.length, nameLines + (table.querySelector(".seat .role") ? 1 : 0));
  const first = Math.max(
    chairs.findIndex((chair) => chair.querySelector("[data-ui-mine]")),
    0,
  );
  chairs.forEach((chair, seat) => {
    const { x, y } = plan.places[(seat - first + chairs.length) % chairs.length];
    chair.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
  });
  for (const [name, pixels] of Object.entries(plan.measures)) table.style.setProperty(`--${name}`, `${pixels}px`);
  table.style.setProperty("--name-lines", String(nameLines));
  table.style.setProperty("--corner", `${170 * (1 - 2 ** (-1 / plan.squareness))}%`);
  table.toggleAttribute("data-ui-roomy", plan.measures["middle-height"] >= ROOMY * plan.measures.em);
  // A frame later, or the seats would slide out from the middle as the page opens.
  table.toggleAttribute("data-ui-seated", true);
  requestAnimationFrame(() => requestAnimationFrame(() => (table.dataset.uiSeated = "settled")));
}

/** @type {{needs?: string, plan?: Plan}} */
let last = {};

/** @param {Needs} needs */
function planFor(...needs) {
  if (last.needs !== String(needs)) last = { needs: String(needs), plan: bestPlan(...needs) };
  return last.plan;
}

/**
 * A rounder table is worth somewhat smaller faces, unless they are small already.
 * @param {Needs} needs
 */
function bestPlan(...needs) {
  const plans = SQUARENESS.map((squareness) => largestPlan(squareness, ...needs));
  const largest = Math.max(...plans.map(({ measures }) => measures.face));
  const enough = Math.min(largest, Math.max(largest * 0.88, FINE_FACE));
  return plans.filter(({ fits, measures }) => fits && measures.face >= enough).pop() || plans[0];
}

/**
 * @param {number} squareness
 * @param {number} width
 * @param {number} height
 * @param {number} count
 * @param {number} lines
 * @returns {Plan}
 */
function largestPlan(squareness, width, height, count, lines) {
  for (let face = Math.min(width / 5, height / 4.6, LARGEST_FACE); ; face *= 0.98) {
    const type = Math.max(SMALLEST_TYPE, face * 0.27);
    const box = { width: Math.max(face * 1.75, 70), height: face * 1.1 + lines * type * 1.08 + 3 };
    const tall = Math.min(height - box.height, (width - box.width) * 1.45);
    const wide = Math.min(width - box.width, tall * 2.1);
    const { places, apart } = spread(count, halfRing(wide / 2, tall / 2, squareness), box);
    const middle = freeMiddle(places, box);
    const fits = apart >= 1.02 && middle.em >= Math.max(face * 0.235, 10);
    if (!fits && face > SMALLEST_FACE) continue;
    /** @type {Record<string, number>} */
    const measures = { face, type, em: Math.min(middle.em, face * 0.3), wide, tall };
    for (const side of /** @type {const} */ (["width", "height"])) {
      measures[`seat-${side}`] = box[side];
      measures[`middle-${side}`] = middle[side];
    }
    return { places, squareness, measures, fits };
  }
}

/**
 * Points of a superellipse, from the bottom up its left side to the top.
 * @param {number} across
 * @param {number} down
 * @param {number} squareness
 */
function halfRing(across, down, squareness) {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((Math.PI * step) / STEPS));
    const radius = (Math.abs(sin) ** squareness + Math.abs(cos) ** squareness) ** (-1 / squareness);
    return { x: -across * radius * sin, y: down * radius * cos };
  });
}

/**
 * Places evenly far `apart`, in seats: at 1, two neighbours touch. The right mirrors the left.
 * @param {number} count
 * @param {Point[]} ring
 * @param {Box} box
 */
function spread(count, ring, box) {
  /** @param {Point} a @param {Point} b */
  const between = (a, b) => Math.max(Math.abs(a.x - b.x) / box.width, Math.abs(a.y - b.y) / box.height);
  /** @param {Point} given */
  const mirror = ({ x, y }) => ({ x: -x, y });
  const onTheLeft = Math.floor((count - 1) / 2);
  const top = count % 2 ? [] : [ring.at(-1)];
  /** @param {number} apart */
  const walk = (apart) => {
    const left = [ring[0]];
    for (const point of ring) if (left.length <= onTheLeft && between(point, left.at(-1)) >= apart) left.push(point);
    const closes = between(left.at(-1), top[0] || mirror(left.at(-1))) >= apart;
    return left.length > onTheLeft && closes && [...left, ...top, ...left.slice(1).reverse().map(mirror)];
  };
  let apart = 0;
  for (let step = 4; step > 0.002; step /= 2) if (walk(apart + step)) apart += step;
  return { places: walk(apart), apart };
}

/**
 * The largest space in the middle that no seat reaches, and the size of type that fills it.
 * @param {Point[]} places
 * @param {Box} box
 */
function freeMiddle(places, box) {
  const gaps = places.map(({ x, y }) => ({ x: 2 * Math.abs(x) - box.width - 4, y: 2 * Math.abs(y) - box.height - 4 }));
  const em = Math.min(...gaps.map(({ x, y }) => Math.max(x / MIDDLE.width, y / MIDDLE.height)));
  const height = Math.min(...gaps.filter(({ x }) => x < em * MIDDLE.width - 0.01).map(({ y }) => y), em * 20);
  const width = Math.min(...gaps.filter(({ y }) => y < height - 0.01).map(({ x }) => x), em * 24);
  return { em, width, height };
}
