// What every page does: remember the player's name, and switch language without losing one's place.
import { recall, remember } from "./dom.js";
import "./taps.js";

export function fillRememberedName() {
  for (const field of document.querySelectorAll("[data-remember]:not([data-ui-filled])")) {
    field.dataset.uiFilled = "";
    field.value ||= recall("name") ?? "";
  }
}

// As it is typed, since the form that is sent may be another: joining by a code.
document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-remember]") && target.value) remember("name", target.value);
});

// The choice is in a cookie by now. Left in the address, it would travel with a copied link.
const address = new URL(location.href);
for (const preference of ["lang", "names"]) address.searchParams.delete(preference);
if (address.href !== location.href) history.replaceState(history.state, "", address);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-preference]");
  if (!link) return;
  const here = new URL(location.href);
  for (const [name, value] of new URL(link.href).searchParams) here.searchParams.set(name, value);
  link.href = here;
});

fillRememberedName();
