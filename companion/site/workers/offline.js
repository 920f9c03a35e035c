// The service worker. It keeps one whole version of the site. A newer one is fetched by a worker of its own,
// into a cache of its own, and takes over when no page is open, or when the start page asks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `bedside ${scope} ${VERSION}`;
// Some hosts don't know these, and browsers refuse them under another type.
/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

/** @param {string} address @param {(bytes: number) => void} count */
async function download(address, count = () => {}) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counting)).arrayBuffer();
  const type = TYPES[address.split(".").at(-1) ?? ""] ?? response.headers.get("Content-Type") ?? "";
  return { body, copy: new Response(body, { headers: { "Content-Type": type } }) };
}

/** @param {ArrayBuffer} body */
const sha256 = async (body) =>
  [...new Uint8Array(await crypto.subtle.digest("SHA-256", body))].map((n) => n.toString(16).padStart(2, "0")).join("");

async function install() {
  const cache = await caches.open(CACHE);
  const news = new BroadcastChannel(`bedside ${scope}`);
  const total = Object.values(FILES).reduce((sum, [size]) => sum + size, 0);
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    news.postMessage(done / total);
  };
  // If the host changes its version meanwhile, this one fails whole, and the next visit tries again.
  const keep = Object.entries(FILES).map(async ([name, [size, digest]]) => {
    const address = `${VERSION}/${name}`;
    if (await cache.match(address)) return count(size);
    const { body, copy } = await download(address, count);
    if ((await sha256(body)) !== digest) throw new Error(`${address} isn't this version's`);
    await cache.put(address, copy);
  });
  await Promise.all(keep);
  for (const address of ["./", "manifest.json"]) {
    const { body, copy } = await download(address);
    if (!new TextDecoder().decode(body).includes(VERSION)) throw new Error(`${address} isn't this version's`);
    await cache.put(address, copy);
  }
}

async function activate() {
  // A newer version may be filling its cache already.
  if (!worker.registration.installing && !worker.registration.waiting)
    for (const name of await caches.keys())
      if (name.startsWith(`bedside ${scope} `) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(`${scope}index.html`, scope);
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
