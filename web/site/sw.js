// Keeps the whole site for use offline. The build puts the list of files in front of this.
// A new build takes over only once all of it has arrived, and then the old files are deleted.

import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

precacheAndRoute(self.FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
self.skipWaiting();
clientsClaim();
