// Where this copy of the site keeps things. A browser's storage is the whole host's, and a host may have several copies.

const VERSION = new URL("../../", import.meta.url);
const SCOPE = new URL("../", VERSION);

/** The name of its folder of games, and of the lock on that. */
export const OWN = `bedside ${encodeURIComponent(SCOPE.pathname)}`;
/** Release 2.0 had one folder and one lock for all copies. */
export const SHARED = "bedside";

/** The cache that `offline.js` fills for this version, and deletes with it. */
export const ownCache = () => caches.open(`bedside ${SCOPE.href} ${VERSION.pathname.split("/").at(-2)}`);
