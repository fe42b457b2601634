// Keeps the whole site for use offline. The build puts the list of files in front of this.
// A new build takes over only once all of it has arrived, and then the old files are deleted.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// A server sends "play" on to "play/". With no server, this has to.
const pages = self.FILES.map(({ url }) => new URL(url, location.href).pathname);
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.mode !== "navigate" || !pages.includes(`${url.pathname}/index.html`)) return;
  url.pathname += "/";
  event.respondWith(Response.redirect(url.href));
});

// Workbox's cleanupOutdatedCaches would also delete the caches of any site below this one.
precacheAndRoute(self.FILES, { ignoreURLParametersMatching: [/./] });
self.skipWaiting();
clientsClaim();
