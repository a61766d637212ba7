// The page's side of the service worker: is the app kept for offline use, and is a new one waiting?

import { build } from "../config.js";
import { engineStatus, onEngineChange } from "../engine/client.js";
import { observable } from "../engine/observable.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;
const status = observable({ ready: false, update: false });

/** `ready`: the whole app works with no network. `update`: a newer one is downloaded. */
export const offlineStatus = status.get;
export const onOfflineChange = status.subscribe;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let started = false;
let applying = false;
let lastCheck = 0;

/** Starts the caching. Does nothing where there are no service workers, as on plain http. */
export function startOffline() {
  if (started || !("serviceWorker" in navigator)) return;
  started = true;
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => {
    if (data?.type !== "report") return;
    // The builds differ when another tab applied the update.
    const update = data.build !== build || Boolean(registration?.waiting);
    status.set({ ready: data.whole, update });
  });
  workers.addEventListener("controllerchange", () => (applying ? location.reload() : askWorker()));
  addEventListener("online", check);
  document.addEventListener("visibilitychange", checkIfDue);
  setInterval(checkIfDue, CHECK_EVERY_MS);

  // After the engine: its files then come from the browser's cache, not over the network again.
  if (engineStatus().phase !== "loading") check();
  onEngineChange(({ phase }) => phase !== "loading" && !status.get().ready && check());
}

/** Reloads this tab into the new version. Other tabs go on with the one that they have. */
export function applyUpdate() {
  if (!status.get().update) return;
  applying = true;
  if (registration?.waiting) registration.waiting.postMessage({ type: "take-over" });
  else location.reload();
}

function askWorker() {
  registration?.active?.postMessage({ type: "report", build });
}

function watchDownload() {
  registration?.installing?.addEventListener("statechange", askWorker);
}

function checkIfDue() {
  if (!document.hidden && Date.now() - lastCheck >= CHECK_EVERY_MS) check();
}

/** Registers the worker, or looks for a newer one. */
async function check() {
  lastCheck = Date.now();
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    registration.addEventListener("updatefound", watchDownload);
    watchDownload();
    askWorker();
    if (!registration.installing) await registration.update();
  } catch (error) {
    // With no network, or with storage blocked, play goes on; the next check tries again.
    console.info("No offline copy or update for now:", error);
  }
}
