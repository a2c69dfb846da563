// Most moves only change the marks: which seats are awaited, and which are on the leader's draft.
// The server draws a seat with every look that it may take, and this keeps those that apply.
import { all } from "../common/scripts/dom.js";

/**
 * Call it on freshly drawn HTML. An element with `data-if` stays only if its seat is in that state.
 * @param {ParentNode} root
 * @param {Marks} given
 */
export function putMarks(root, { awaited = [], drafted = [] }) {
  for (const seat of all(".seat[data-seat]", root)) {
    const number = Number(seat.dataset.seat);
    /** @type {Record<string, boolean>} */
    const is = {
      awaited: awaited.includes(number),
      answered: !awaited.includes(number),
      drafted: drafted.includes(number),
    };
    const box = seat.querySelector("input[name=team]");
    seat.classList.toggle("awaited", is.awaited);
    if (box) box.defaultChecked = is.drafted;
    else if (is.drafted) seat.classList.add("on-team", "drafted");
    for (const look of all("template[data-if]", seat))
      look.replaceWith(...(is[look.dataset.if] ? look.content.childNodes : []));
  }
  for (const line of all("[data-awaited]", root)) {
    const names = all("#seats .name").map((name) => name.textContent);
    line.textContent = line.dataset.awaited.replace("{names}", () => awaited.map((seat) => names[seat]).join(", "));
  }
}
