// Holds the pages' scripts and style sheets to the oldest browsers that the README names, by MDN's data.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import * as css from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const ROOT = process.argv[2] ?? "src/resistance";
const FLOORS = {
  phones: { safari_ios: 15.4, chrome_android: 105, firefox_android: 121 },
  TVs: { chrome: 76 },
};

// A script asks before it uses these.
const ASKED_FOR =
  "wakeLock released share audioSession vibrate submitter " +
  "notification Notification requestPermission permission getNotifications showNotification";
// A prefixed or plainer declaration stands before these.
const BACKED_UP = "appearance user-select text-size-adjust dvh svh";
// A page works without these, and only looks plainer.
const ADORNMENTS = `cursor accent-color color-scheme forced-color-adjust overscroll-behavior :marker @container
  container-type cqw cqh -webkit-tap-highlight-color -webkit-touch-callout`;
// What common/old_tv/ supplies.
const SUPPLIED = `at replaceChildren :is :where :has :not :focus-visible min() max() clamp() gap row-gap column-gap
  inset aspect-ratio translate rotate scale padding-inline padding-block margin-inline margin-block overflow-wrap`;
const words = (...lists) => lists.join(" ").split(/\s+/);
const EXCUSED = {
  phones: words(ASKED_FOR, BACKED_UP, ADORNMENTS),
  TVs: words(ASKED_FOR, BACKED_UP, ADORNMENTS, SUPPLIED),
};

/** Whether the browser has it whole, with no prefix or flag. */
function supported(feature, browser, version) {
  return [feature.__compat.support[browser]].flat().some((support) => {
    const added = Number.parseFloat(String(support.version_added).replace("≤", ""));
    const removed = Number.parseFloat(support.version_removed ?? Infinity);
    return added <= version && version < removed && !support.prefix && !support.flags && !support.alternative_name;
  });
}

/** Each feature in the tree, by its own name. */
function index(tree, byName = new Map()) {
  for (const [name, feature] of Object.entries(tree ?? {})) {
    if (name === "__compat") continue;
    const plain = name.replace(/_static$/, "");
    if (feature.__compat) byName.set(plain, [...(byName.get(plain) ?? []), feature]);
    index(feature, byName);
  }
  return byName;
}

const MEMBERS = index(data.api, index(data.javascript.builtins));
const TYPES = index(data.css.types);
const UNITS = [
  [/^[dsl]v/, data.css.types.length.viewport_percentage_units_dynamic],
  [/^cq/, data.css.types.length.container_query_length_units],
];
const problems = new Set();

/** A name that several features share passes if any of them does, since types are not known here. */
function check(place, name, features) {
  const known = features.filter((feature) => feature?.__compat);
  if (known.length === 0) return;
  for (const [floor, browsers] of Object.entries(FLOORS)) {
    for (const [browser, version] of Object.entries(browsers)) {
      if (
        !EXCUSED[floor].includes(name.replace(/\b:.*/, "")) &&
        !known.some((feature) => supported(feature, browser, version))
      )
        problems.add(`${place}: ${name} is missing on ${floor} (${browser} ${version})`);
    }
  }
}

function checkStyleSheet(file, text) {
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const place = `${file}:${node.loc?.start.line}`;
    const { type, name, property, unit } = node;
    if (type === "Atrule") check(place, `@${name}`, [data.css["at-rules"][name]]);
    if (type === "Declaration") check(place, property, [data.css.properties[property]]);
    if (type === "Function") check(place, `${name}()`, TYPES.get(name) ?? []);
    if (type === "NestingSelector" || (type === "Rule" && this.rule))
      check(place, "nesting", [data.css.selectors.nesting]);
    if (type === "Nth" && node.selector) check(place, "nth-child(of)", [data.css.selectors["nth-child"].of_syntax]);
    if (/^Pseudo/.test(type)) check(place, `:${name}`, [data.css.selectors[name]]);
    if (type === "Dimension")
      check(place, unit, [UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? data.css.types.length[unit]]);
    if (type === "Identifier" && this.declaration) {
      const values = index(data.css.properties[this.declaration.property]);
      check(place, `${this.declaration.property}:${name}`, values.get(name === "safe" ? "safe_unsafe" : name) ?? []);
    }
  });
}

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === "object") yield* nodesOf(child);
}

/** Whether render/bundles.py can read this statement. */
function isPlain({ type, specifiers, declaration }) {
  if (type === "ImportDeclaration") return specifiers.every((each) => each.type === "ImportSpecifier");
  if (!type.startsWith("Export")) return true;
  const [only, ...more] = declaration?.declarations ?? [];
  const constant = declaration?.kind === "const" && only.id.type === "Identifier" && more.length === 0;
  return type === "ExportNamedDeclaration" && (constant || declaration?.type === "FunctionDeclaration");
}

/** Data attributes have names of our own. */
const isOurs = ({ property, callee }) => property?.name === "dataset" || callee?.name === "dataOf";

function checkScript(file, text) {
  const syntax = file.endsWith("early.js") ? { ecmaVersion: 5 } : { ecmaVersion: 2019, sourceType: "module" };
  let nodes;
  try {
    nodes = [...nodesOf(parse(text, { ...syntax, locations: true }))];
  } catch (error) {
    return problems.add(`${file}:${error.loc.line}: syntax that TVs lack, such as ?. or ??`);
  }
  const own = new Set(nodes.flatMap(({ id, key }) => (id ?? key)?.name ?? []));
  for (const [, method] of text.matchAll(/^ \* +(\w+)\(/gm)) own.add(method); // Of a JSDoc type.
  for (const node of nodes) {
    const place = `${file}:${node.loc.start.line}`;
    const { type, object, property, callee, value, regex } = node;
    if (!isPlain(node)) problems.add(`${place}: import by name, and export a const or a function`);
    if (type === "MemberExpression" && !node.computed && !isOurs(object)) {
      const owner =
        data.javascript.builtins[object.name] ?? data.api[object.name === "navigator" ? "Navigator" : object.name];
      const exact = owner?.[property.name] ?? owner?.[`${property.name}_static`];
      check(place, property.name, exact ? [exact] : own.has(property.name) ? [] : (MEMBERS.get(property.name) ?? []));
    }
    if (callee?.type === "Identifier" && !own.has(callee.name))
      check(place, callee.name, [
        data.api[callee.name],
        data.javascript.builtins[callee.name],
        data.api.Window[callee.name],
      ]);
    if (/\(\?<[=!]/.test(regex?.pattern))
      check(place, "lookbehind", [data.javascript.regular_expressions.lookbehind_assertion]);
    // Only style sheets are rewritten for TVs.
    if (typeof value === "string" && /:(is|where|has)\(/.test(value) && !value.startsWith("selector("))
      problems.add(`${place}: a script's selector cannot use :is(), :where() or :has() on TVs`);
  }
}

for (const name of readdirSync(ROOT, { recursive: true })) {
  // The pocket edition's shell has a later floor, and only its first script must run below it.
  if (/^pocket\b/.test(name) && !name.endsWith("early.js")) continue;
  const checkFile = { css: checkStyleSheet, js: checkScript }[name.split(".").pop()];
  checkFile?.(`${ROOT}/${name}`, readFileSync(`${ROOT}/${name}`, "utf8"));
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.size > 0 ? 1 : 0;
