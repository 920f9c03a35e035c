// Putting the site on the device, and hearing of a newer version.

/** @import { Stage } from "./types" */

export const isInstalled = () =>
  navigator.serviceWorker?.controller?.scriptURL === new URL("offline.js", location.href).href;

/**
 * Resolves with whether the whole site is on the device. `offer` gets a function that changes to a newer version.
 * @param {(stage: Stage) => void} report @param {(update: () => void) => void} offer
 */
export async function install(report, offer) {
  const keeper = navigator.serviceWorker;
  /** @param {Stage["is"] & ("insecure" | "forgetful" | "unfetched")} is */
  const fail = (is) => {
    report({ is });
    return false;
  };
  if (!isSecureContext) return fail("insecure");
  if (!keeper || !navigator.locks) return fail("forgetful");
  // A copy of the site in a folder above this one may be in control.
  if (isInstalled()) {
    keeper.addEventListener("controllerchange", () => location.reload());
    keeper.ready.then((registration) => watch(registration, offer));
    return true;
  }
  report({ is: "fetching", share: 0 });
  const news = new BroadcastChannel(`bedside ${new URL(".", location.href)}`);
  news.onmessage = ({ data: share }) => report({ is: "fetching", share });
  try {
    const registration = await keeper.register("offline.js");
    await activated(registration.active ?? registration.installing ?? registration.waiting);
    watch(registration, offer);
    return true;
  } catch (error) {
    return fail(error instanceof DOMException && error.name === "SecurityError" ? "forgetful" : "unfetched");
  } finally {
    news.close();
  }
}

/** @param {ServiceWorker | null} worker */
function activated(worker) {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === "activated") resolve(null);
      if (!worker || worker.state === "redundant") reject(new Error());
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

/** @param {ServiceWorkerRegistration} registration @param {(update: () => void) => void} offer */
function watch(registration, offer) {
  const look = () => {
    const { waiting, installing } = registration;
    installing?.addEventListener("statechange", look);
    if (!waiting) return;
    offer(() => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    });
  };
  // With no network there is nothing newer to have.
  const ask = () => document.hidden || registration.update().catch(() => {});
  registration.addEventListener("updatefound", look);
  // An app on the home screen is seldom loaded anew.
  document.addEventListener("visibilitychange", ask);
  look();
  ask();
}
