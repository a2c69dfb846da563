// A service worker, since Android shows no notification without one. It handles no request.
const worker = /** @type {any} */ (self);

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  const address = event.notification.data;
  const tabs = worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  event.waitUntil(
    tabs.then((/** @type {{ url: string, focus(): void }[]} */ open) => {
      const tab = open.find((each) => each.url.startsWith(address));
      return tab ? tab.focus() : worker.clients.openWindow(address);
    }),
  );
});
