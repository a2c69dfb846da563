// The service worker. It serves the release in force, and hands the frame's requests to the shell.
// It knows no release itself, so the browser may replace it at any time.
const service = /** @type {any} */ (self);
const SCOPE = service.registration.scope;
const FRAME = `${SCOPE}app/`;

service.addEventListener("install", () => service.skipWaiting());
service.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).startsWith(SCOPE) ? (origin + pathname).slice(SCOPE.length) : null;
  if (origin === location.origin && !/^(release\.json|pieces\/.*)$/.test(path)) event.respondWith(answer(event, path));
});

/** @param {{request: Request, clientId: string}} event @param {string | null} path Under the scope. */
async function answer({ request, clientId }, path) {
  if (request.url.startsWith(FRAME)) {
    const inside = request.url.slice(FRAME.length - 1);
    const onItsOwn = request.destination === "document";
    return onItsOwn ? Response.redirect(`${SCOPE}#${inside}`) : askShell(request, location.origin + inside);
  }
  const file = path === null ? undefined : await heldFile(path || "index.html");
  if (file) return file;
  // A page names its files and routes from the root, wherever it is published.
  const asker = request.mode === "navigate" ? undefined : await service.clients.get(clientId);
  return asker?.url.startsWith(FRAME) ? askShell(request, request.url) : fetch(request);
}

/** @param {string} path */
async function heldFile(path) {
  const cache = await caches.open(`resistance ${SCOPE}`);
  /** @type {Release | undefined} */
  const current = await (await cache.match(`${SCOPE}held/current`))?.json();
  const hash = current?.files[path]?.hash;
  return hash && cache.match(`${SCOPE}held/${hash}`);
}

/** Every tab is asked, and the one that runs the game answers. @param {Request} request @param {string} url */
async function askShell(request, url) {
  const { method, headers } = request;
  const asked = { method, url, headers: Object.fromEntries(headers), body: await request.arrayBuffer() };
  const tabs = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  /** @type {Answered} */
  const answered = await new Promise((resolve) => {
    for (const tab of tabs.filter((/** @type {{url: string}} */ each) => !each.url.startsWith(FRAME))) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
      tab.postMessage({ scope: SCOPE, asked }, [port2]);
    }
  });
  return framed(answered, request.mode === "navigate");
}

/** @param {Answered} answered @param {boolean} navigating */
function framed({ status, headers: given, body }, navigating) {
  const headers = new Headers(given);
  if (headers.has("location")) {
    const to = new URL(headers.get("location"), location.origin);
    return Response.redirect(to.href.replace(`${location.origin}/`, FRAME), status);
  }
  if (!(navigating && headers.get("content-type")?.startsWith("text/html")))
    return new Response(body.length > 0 ? body : null, { status, headers });
  const policy = headers.get("content-security-policy") ?? "";
  headers.set("content-security-policy", policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'"));
  headers.delete("content-length");
  const html = new TextDecoder().decode(body).replace("<head>", `<head><script src="${SCOPE}bridge.js"></script>`);
  return new Response(html, { status, headers });
}
