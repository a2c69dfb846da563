// A button that shares the link which stands in the element that it names, or with `data-as` its text.
import { byId, on } from "./dom.js";
import { toast } from "./messages.js";

on("click", "[data-share]", async (button) => {
  const link = byId(button.dataset.share);
  if (navigator.share) return navigator.share({ [button.dataset.as || "url"]: link.textContent }).catch(() => {});
  // Plain HTTP has neither navigator.share nor navigator.clipboard.
  getSelection().selectAllChildren(link);
  toast(document.execCommand("copy") ? document.body.dataset.copied : link.textContent);
});
