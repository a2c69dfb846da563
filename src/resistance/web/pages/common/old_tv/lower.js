// Rewrites a style sheet for a browser of 2019. What such CSS cannot say is left to `old_tv.js`, as
// marks to keep on elements and choices to make.

/** @typedef {{name: string, among: string, test: (element: Element) => boolean}} Mark */
/** @typedef {{name: string, on: string, kind: string, values: string[], inherits: boolean}} Choice */

/** @type {Mark[]} */
export const marks = [];
/** @type {Choice[]} */
export const choices = [];

/** @param {string} css */
export function lower(css) {
  return css.replace(/\/\*[\s\S]*?\*\//g, "").replace(/([^{};]+)\{([^{}]*)\}/g, (rule, prelude, body) => {
    if (prelude.trim().startsWith("@")) return rule;
    const on = split(prelude).flatMap(lowerSelector).join();
    /** @type {(all: string, property: string, value: string) => string} */
    const declaration = (_, property, value) => `${lowerDeclaration(property, lowerValue(value, on, property))};`;
    return `${on}{${body.replace(/([\w-]+):\s*([^;]+);/g, declaration)}}`;
  });
}

/**
 * Cuts at each separator outside brackets.
 * @param {string} text
 */
function split(text, separator = /,/) {
  const parts = [""];
  let depth = 0;
  for (const letter of text.trim()) {
    depth += Number("([".includes(letter)) - Number(")]".includes(letter));
    if (depth === 0 && separator.test(letter)) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim());
}

/**
 * The first call that the pattern finds, with the text on both sides of it.
 * @param {string} text
 * @param {RegExp} pattern
 */
function firstCall(text, pattern) {
  const found = pattern.exec(text);
  if (!found) return null;
  const start = found.index + found[0].length;
  let end = start;
  for (let depth = 1; depth > 0; end++) depth += Number(text[end] === "(") - Number(text[end] === ")");
  const given = split(text.slice(start, end - 1));
  return { before: text.slice(0, found.index), name: found[1], given, after: text.slice(end) };
}

/** @param {string} among @param {Mark["test"]} test */
function mark(among, test) {
  const name = `data-ui-is-${marks.length}`;
  marks.push({ name, among, test });
  return `[${name}]`;
}

/** @param {string} selector @returns {string[]} */
function lowerSelector(selector) {
  const call = firstCall(selector.replace(/:focus-visible/g, ":focus"), /:(is|where|has|not)\(/);
  if (!call) return [selector.replace(/:focus-visible/g, ":focus")];
  const { before, name, after } = call;
  const given = call.given.flatMap(lowerSelector);
  const subject = split(before ? `${before}*` : "*", /[\s>+~]/)
    .pop()
    .slice(0, -1);
  const endings = lowerSelector(`&${after}`).map((ending) => ending.slice(1));
  const outer = before.slice(0, before.length - subject.length);
  let starts;
  if (name === "has") {
    const inside = given.map((each) => `:scope ${each}`).join();
    const has = mark(subject.replace("&", "") || "*", (element) => Boolean(element.querySelector(inside)));
    // An id inside it makes the rule weigh more.
    starts = [before + has + (inside.includes("#") ? ":not(#_)" : "")];
  } else if (name === "not") {
    const simple = /^([.#:]?[\w-]+|\[[^\]]*\])$/;
    starts = [before + given.map((each) => `:not(${simple.test(each) ? each : mark(each, () => true)})`).join("")];
  } else {
    // A tag's name cannot follow a class.
    starts = given.map((each) => outer + subject + (subject && /^\w/.test(each) ? mark(each, () => true) : each));
  }
  return starts.flatMap((start) => endings.map((ending) => start + ending));
}

/** @param {string} value @param {string} on @param {string} property @returns {string} */
function lowerValue(value, on, property) {
  const sized = value.replace(/([\d.]+)(cq[wh])/g, "calc($1 * var(--$2))");
  const call = !CSS.supports("width", "min(1px, 1em)") && firstCall(sized, /\b(min|max|clamp)\(/);
  if (!call) return sized;
  const values = call.given.map((each) => `calc(${lowerValue(each, on, property)})`);
  const name = `--choice-${choices.length}`;
  // The least size that a phone can read is never reached on a TV.
  const forPhones = call.name === "max" && /^[\d.]+px$/.test(call.given[0]);
  if (!forPhones) choices.push({ name, on, kind: call.name, values, inherits: property.startsWith("font") });
  return call.before + (forPhones ? values[1] : `var(${name}, ${values[1]})`) + lowerValue(call.after, on, property);
}

/** @param {string} property @param {string} value */
function lowerDeclaration(property, value) {
  if (property === "overflow-wrap" && value === "anywhere") return "word-break:break-word";
  if (CSS.supports(property, "inherit")) return `${property}:${value}`;
  const [first, second = first, third = first, fourth = second] = split(value, /\s/);
  const [, box, axis] = /^(padding|margin)-(inline|block)$/.exec(property) || [];
  if (axis) return `${box}-${axis}-start:${first};${box}-${axis}-end:${second}`;
  if (property === "inset") return `top:${first};right:${second};bottom:${third};left:${fourth}`;
  if (property === "aspect-ratio") return `--aspect-ratio:${value}`;
  if (property === "container-type" && value === "size") return "contain:size layout;--container:size";
  if (!["translate", "rotate", "scale"].includes(property)) return `${property}:${value}`;
  return `transform:${value === "none" ? value : `${property}(${split(value, /\s/)})`}`;
}
