// Tells a hidden tab that it is this device's turn. The words are the same whatever is asked.
import { all, on, recall, remember } from "../../common/scripts/dom.js";

const KEY = "notify";
const possible = window.isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const offer = document.getElementById("notify-offer");
const toggle = /** @type {HTMLInputElement | null} */ (document.getElementById("notify"));
/** @type {ServiceWorkerRegistration | undefined} */
let notifier;

const wanted = () => possible && Notification.permission === "granted" && recall(KEY) !== "no";

/** Only to someone who sits in a lobby, where it takes no room from a game. */
function offerOnce() {
  if (!(possible && offer)) return;
  const fits = document.querySelector(".dock[data-phase=lobby]") && all("#bar .me").some((me) => me.textContent);
  offer.hidden = !fits || Notification.permission !== "default" || recall(KEY) !== null;
}

async function settle() {
  if (!(possible && offer && toggle)) return;
  toggle.checked = wanted();
  toggle.closest("label").toggleAttribute("hidden", Notification.permission === "denied");
  offerOnce();
  if (wanted()) notifier = await navigator.serviceWorker.register(offer.dataset.worker);
}

/** @param {boolean} yes */
async function choose(yes) {
  remember(KEY, yes ? "yes" : "no");
  if (yes) await Notification.requestPermission();
  settle();
}

export async function withdrawNotification() {
  for (const shown of notifier && notifier.active ? await notifier.getNotifications() : []) shown.close();
}

export async function notify() {
  if (!(document.hidden && wanted() && notifier && notifier.active)) return;
  // A new one, since one that replaces another makes no sound.
  await withdrawNotification();
  const data = location.origin + location.pathname;
  await notifier.showNotification("Resistance", { body: document.body.dataset.yourTurn, data });
}

on("click", "[data-notify]", (button) => choose(button.dataset.notify === "yes"));
if (toggle) toggle.addEventListener("change", () => choose(toggle.checked));
document.addEventListener("visibilitychange", () => document.hidden || withdrawNotification());
document.addEventListener("regions", offerOnce);
settle();
