// The oldest browsers that Osteria runs in. shell/boot.js tells older ones so, and the README
// states them. Container query units set the first three, and module workers Firefox's.

/** By their names in MDN's compatibility data. */
export const FLOORS = { safari_ios: 16, chrome: 105, samsunginternet_android: 20, firefox: 115 };

/** For esbuild, which rewrites newer syntax. */
export const TARGET = [
  `ios${FLOORS.safari_ios}`,
  `chrome${FLOORS.chrome}`,
  `firefox${FLOORS.firefox}`,
];

/**
 * Chrome has `dvh` only from 108. A second declaration is no fallback inside a custom property,
 * so each use goes through `--dvh`, which shell/theme.css defines: `40dvh` is `calc(40*var(--dvh))`.
 * @param {string} css
 */
export const withDvhFallback = (css) =>
  css.replace(/(?<![\w.-]|(?:--dvh|\(height): )(-?[\d.]+)dvh\b/g, "calc($1*var(--dvh))");
