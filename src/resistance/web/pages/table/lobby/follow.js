// A device follows a split once. If it opens the first table again, it may want to come back.
import { recall, remember } from "../../common/scripts/dom.js";

document.addEventListener("regions", () => {
  const link = document.querySelector("a[data-follow]");
  if (!link || recall("followed") === link.pathname + location.pathname) return;
  remember("followed", link.pathname + location.pathname);
  location.replace(link.href);
});
