/** What kind of device this is, where no test of a feature can tell. */

// An iPad calls itself a Mac.
export const onIos =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** Opened from its own icon, with no address bar and no Back button. */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);
