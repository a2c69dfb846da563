// Bring an element up to date with new HTML, changing as little as possible, so that focus,
// scroll, a half-typed line and a finger on a button all survive.
//
// An element whose id, data-key or picture differs is a different one, and is replaced. Attributes
// named style or data-ui-*, a <details>'s open state, and the text inside data-deadline and
// data-count belong to the scripts.

/** @param {HTMLElement} element @param {string} html @param {(fresh: DocumentFragment) => void} prepare */
export function morph(element, html, prepare = () => {}) {
  const template = document.createElement("template");
  template.innerHTML = html.trim();
  prepare(template.content);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  morphChildren(element, template.content);
  // An element that has moved, such as a seat, has lost the focus.
  if (focused && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/**
 * Show the server's state in each control, unless it is marked as the user's own.
 * @param {ParentNode} root
 */
export function resetControls(root) {
  for (const box of root.querySelectorAll("input[type=checkbox][name]:not([data-local])")) {
    box.checked = box.defaultChecked;
  }
  for (const select of root.querySelectorAll("select:not([data-local])")) {
    const index = Math.max(
      0,
      [...select.options].findIndex((option) => option.defaultSelected),
    );
    if (select.selectedIndex !== index) select.selectedIndex = index;
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) return node.nodeName;
  const { key, piece, card } = node.dataset;
  return `${node.nodeName} ${node.id} ${key || piece || card || ""}`;
}

/** @param {Node} parent @param {Node} model */
function morphChildren(parent, model) {
  const wanted = [...model.childNodes].filter(matters);
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of [...parent.childNodes].filter(matters)) {
    spare.set(identity(node), [...(spare.get(identity(node)) || []), node]);
  }
  const kept = wanted.map((node) => (spare.get(identity(node)) || []).shift());
  // Removing first means that what stays seldom has to move.
  for (const node of [...parent.childNodes]) if (!kept.includes(node)) node.remove();
  wanted.forEach((node, index) => {
    const placed = kept[index] || node;
    if (parent.childNodes[index] !== placed) parent.insertBefore(placed, parent.childNodes[index] || null);
    if (placed !== node) update(placed, node);
  });
}

// Between blocks, white space shows nothing, and would only make the blocks move.
/** @param {Node} node */
function matters(node) {
  if (node.nodeType !== Node.TEXT_NODE || node.nodeValue.trim()) return true;
  return /^(P|SPAN|H1|H2|TH|LI|STRONG)$/.test(node.parentNode.nodeName);
}

/** @param {Node} node @param {Node} model */
function update(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  for (const { name } of [...node.attributes]) {
    if (!model.hasAttribute(name) && name !== "open" && name !== "style" && !name.startsWith("data-ui-"))
      node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (!node.matches("[data-deadline], [data-count]")) morphChildren(node, model);
}
