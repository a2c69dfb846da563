// The standings as one picture, to send to the group. It holds no link, so it opens nothing.
import { all, on } from "../common/scripts/dom.js";

const WIDTH = 1080;
const MARGIN = 60;
const HEAD = 300;
const ROW = 84;
// Phones refuse a canvas that is much taller.
const MOST_ROWS = 100;

/** @param {Element | null} element The words that show, without those for screen readers. */
function shownText(element) {
  const nodes = [...(element ? element.childNodes : [])].filter(
    (node) => !(node instanceof Element && node.matches(".unseen")),
  );
  return nodes
    .map((node) => node.textContent)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

function draw() {
  const lines = all("#standings .ladder a, #standings h3")
    .filter((line) => line.matches("h3") || line.querySelector(".rating"))
    .slice(0, MOST_ROWS);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH });
  canvas.height = HEAD + ROW * lines.length + MARGIN;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.documentElement);
  /** @type {(colour: string, y: number, height: number) => void} */
  const band = (colour, y, height) => {
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fillRect(0, y, WIDTH, height);
  };
  /** @type {(text: string, colour: string, size: number, x: number, y: number, room: number) => void} */
  const write = (text, colour, size, x, y, room) => {
    pen.font = `600 ${size}px ${style.getPropertyValue("--display")}`;
    pen.fillStyle = style.getPropertyValue(colour);
    pen.textAlign = x > WIDTH / 2 ? "right" : "left";
    pen.fillText(text, x, y, room);
  };
  const [right, whole] = [WIDTH - MARGIN, WIDTH - 2 * MARGIN];
  const [title, wins, rating] = all("#standings .heading > *").map(shownText);
  const today = new Date().toLocaleDateString(document.getElementById("page-script").dataset.locale, {
    dateStyle: "long",
  });
  band("--page", 0, canvas.height);
  write(shownText(document.querySelector(".cloth h1")), "--text", 92, MARGIN, 130, whole);
  write(`Resistance · ${shownText(document.querySelector(".cloth p"))} · ${today}`, "--muted", 40, MARGIN, 190, whole);
  write(title, "--gold", 48, MARGIN, HEAD - 24, 500);
  write(wins, "--muted", 36, right - 220, HEAD - 24, 200);
  write(rating, "--muted", 36, right, HEAD - 24, 200);
  for (const [index, line] of lines.entries()) {
    const y = HEAD + ROW * index + 58;
    if (line.matches("h3")) {
      write(shownText(line), "--muted", 36, MARGIN, y, whole);
      continue;
    }
    band("--panel", y - 58, ROW - 6);
    write(shownText(line.querySelector(".place")), "--gold", 52, MARGIN, y, 70);
    write(shownText(line.querySelector("bdi")), "--text", 52, MARGIN + 80, y, 480);
    write(shownText(line.querySelector(".wins")), "--muted", 44, right - 220, y, 160);
    write(shownText(line.querySelector(".rating")), "--gold", 52, right, y, 200);
  }
  return canvas;
}

// It also stays on the page, since a phone sends a picture best from a long press.
on("click", "#save-picture", (button) => {
  const picture = /** @type {HTMLImageElement} */ (document.querySelector("#picture img"));
  picture.src = draw().toDataURL("image/png");
  picture.closest("figure").removeAttribute("hidden");
  Object.assign(document.createElement("a"), { href: picture.src, download: `${button.dataset.name}.png` }).click();
});
