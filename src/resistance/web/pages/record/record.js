// Has the games that are not yet reviewed looked through, one by one, while the page is in use.
import "../common/scripts/page.js";
import { all } from "../common/scripts/dom.js";

async function reviewOwed() {
  const [line] = all("#mistake[data-owed]");
  if (!line) return;
  const response = await fetch("/record/review", { method: "POST" });
  if (!response.ok) return;
  line.outerHTML = await response.text();
  await reviewOwed();
}

// What is left is asked for on the next visit.
reviewOwed().catch(() => {});
