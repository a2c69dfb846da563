// Not a module, so it runs before the page shows. A form that is sent while the modules still load
// waits for them. The browser's own way would lose it, and put a mission card in the address.
{
  /** @type {HTMLElement} */
  let tapped;
  /** @param {SubmitEvent} event */
  const hold = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    tapped = event.submitter || /** @type {HTMLFormElement} */ (event.target).querySelector("button");
  };
  addEventListener("submit", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("submit", hold, true);
    if (tapped) tapped.click();
  });
}
