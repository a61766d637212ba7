/** What `osteria build` tells the service worker: the build's id, and each file's SHA-256. */
declare const SITE: { build: string; files: Record<string, string> };
