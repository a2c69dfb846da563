// Bring an element up to date with new HTML, changing as little as possible, so that focus,
// scroll, a half-typed line and a finger on a button all survive.
//
// An element whose id, data-key or picture differs is a different one, and is replaced. Attributes
// named style or data-ui-*, a <details>'s open state, and the text inside data-deadline and
// data-count belong to the scripts.

export function morph(element, html, prepare = () => {}) {
  const template = document.createElement("template");
  template.innerHTML = html.trim();
  prepare(template.content);
  const focused = document.activeElement;
  morphChildren(element, template.content);
  // An element that has moved, such as a seat, has lost the focus.
  if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
}

/** Show the server's state in each control, unless it is marked as the user's own. */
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

const identity = (node) =>
  `${node.nodeName} ${node.id ?? ""} ${node.dataset?.key ?? node.dataset?.piece ?? node.dataset?.card ?? ""}`;

function morphChildren(parent, model) {
  const wanted = [...model.childNodes].filter(matters);
  const spare = new Map();
  for (const node of [...parent.childNodes].filter(matters)) {
    spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  }
  const kept = wanted.map((node) => spare.get(identity(node))?.shift());
  // Removing first means that what stays seldom has to move.
  for (const node of [...parent.childNodes]) if (!kept.includes(node)) node.remove();
  wanted.forEach((node, index) => {
    const placed = kept[index] ?? node;
    if (parent.childNodes[index] !== placed) parent.insertBefore(placed, parent.childNodes[index] ?? null);
    if (placed !== node) update(placed, node);
  });
}

// Between blocks, white space shows nothing, and would only make the blocks move.
function matters(node) {
  if (node.nodeType !== Node.TEXT_NODE || node.data.trim()) return true;
  return /^(P|SPAN|H1|H2|TH|LI|STRONG)$/.test(node.parentNode.nodeName);
}

function update(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== model.data) node.data = model.data;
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
