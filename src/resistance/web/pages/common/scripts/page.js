// What every page does: remember the player's name, and switch language without losing one's place.
import "../old_tv/old_tv.js";
import { on, recall, remember } from "./dom.js";
import "./moving.js";
import "./taps.js";

export function fillRememberedName() {
  for (const field of document.querySelectorAll("input[data-remember]:not([data-ui-filled])")) {
    field.dataset.uiFilled = "";
    if (!field.value) field.value = recall("name") || "";
  }
}

// As it is typed, since the form that is sent may be another: joining by a code.
on("input", "input[data-remember]", ({ value }) => value && remember("name", value));

// The choice is in a cookie by now. Left in the address, it would travel with a copied link.
const address = new URL(location.href);
for (const preference of ["lang", "names"]) address.searchParams.delete(preference);
if (address.href !== location.href) history.replaceState(history.state, "", address);

document.addEventListener("click", (tap) => {
  const languages = document.querySelector("details#languages");
  if (languages && !tap.composedPath().includes(languages)) languages.open = false;
});

on("click", "a[data-preference]", (link) => {
  const here = new URL(location.href);
  for (const [name, value] of new URL(link.href).searchParams) here.searchParams.set(name, value);
  link.href = here.href;
});

fillRememberedName();
