// What Phone.check_table runs in the page. Returns a line for each fault.
async () => {
  await document.fonts.ready;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  const shown = (each) => each.checkVisibility({ visibilityProperty: true }) && !each.matches(".on-focus");
  const find = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  const name = (each) => {
    const where = each.closest(".seat")?.dataset.seat ?? each.textContent.trim().slice(0, 20);
    return `${each.dataset.piece ?? each.className} ${where}`;
  };
  const box = (each) => {
    if (!each.matches(".heading, .latest, .ending, .prompt")) return each.getBoundingClientRect();
    const text = document.createRange();
    text.selectNodeContents(each);
    return text.getBoundingClientRect();
  };
  const SLACK = 1;
  const faults = [];
  const apart = (things, may = () => false) => {
    things.forEach((one, index) => {
      for (const other of things.slice(0, index)) {
        const [a, b] = [box(one), box(other)];
        const shared = Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );
        if (shared > SLACK && !one.contains(other) && !other.contains(one) && !may(one, other))
          faults.push(`${name(one)} overlaps ${name(other)}`);
      }
    });
  };
  const buttons = find(
    ":is(.bar, .tabs, .dock, .notice) :is(button, .button, .target, .hand-card, select, input[type=text])",
  );
  const parts = find(
    ".seat > :is(.face, .piece, .ballot, .played, .fifth, .standing, .urge, .tokens), " +
      ".seat :is(.plate, .role), .middle :is(.heading, .mission, .tracks, .latest, " +
      ".bubble, .flip, .shown, .doing > .face, .qr, .exhibit > :not(.role-art), .pitch), .play .ending",
  );
  // A seat's pieces and its name plate lie against its own face.
  const ownFace = (...two) =>
    two.some((each) => each.matches(".face")) && two[0].closest(".seat") === two[1].closest(".seat");
  apart([...find(".seat"), ...buttons]);
  apart([...parts, ...buttons], ownFace);
  const table = box(document.querySelector(".table"));
  for (const each of [...find(".seat"), ...parts, ...buttons]) {
    const { left, top, right, bottom } = box(each);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -SLACK)
      faults.push(`${name(each)} leaves the screen`);
  }
  for (const seat of find(".seat")) {
    const { left, top, width, height } = box(seat);
    if (Math.min(width, height) < 44) faults.push(`${name(seat)} is small`);
    const covering = [top + 2, top + height - 2].map((y) => document.elementFromPoint(left + width / 2, y));
    if (covering.some((each) => !each?.closest(".table"))) faults.push(`${name(seat)} is covered`);
  }
  if (find(".seat").length === 0 || table.width === 0) faults.push("no table shows");
  return faults;
};
