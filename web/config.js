// What `osteria build` or `osteria serve` wrote into the page about where it is hosted.

const tag = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name="osteria"]'));
/** @type {{build: string, relay: string | null, served: boolean, lan: string | null}} */
const hosting = JSON.parse(tag.content);
const home = new URL("./", location.href);

/** @param {string} address */
function isLoopback(address) {
  return /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(
    new URL(address).hostname,
  );
}

/** @param {string | null} lan */
function addressToShare(lan) {
  return lan && isLoopback(home.href) ? lan : home.href;
}

/** Identifies this build of the site. */
export const build = hosting.build;

/** The site's base path, which keeps apart the data of two apps on one origin. */
export const scope = home.pathname;

/** The relay's WebSocket address, or null for a site that has none. */
export const relayUrl = hosting.served ? `${home.href.replace(/^http/, "ws")}relay` : hosting.relay;

/** The page's address for other people, with no fragment. */
export let shareUrl = addressToShare(hosting.lan);

/** True when only this device can open `shareUrl`. */
export let loopbackOnly = isLoopback(shareUrl);

/**
 * Brings `shareUrl` and `loopbackOnly` up to date; never rejects. A page kept for offline use
 * outlives its `osteria serve`, which may since have been started with another `--host`.
 */
export async function refreshShareUrl() {
  if (!hosting.served || !isLoopback(home.href)) return;
  try {
    const response = await fetch("lan.json", { signal: AbortSignal.timeout(2000) });
    shareUrl = addressToShare(await response.json());
    loopbackOnly = isLoopback(shareUrl);
  } catch {
    // The server is away, and the relay with it: the online screen says so.
  }
}
