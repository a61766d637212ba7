/** Reads our links after a chat app has had them. */

const ROUTE = /#\/?([\w./-]*)/;

/**
 * The route in a link or a fragment, as `#/...`, without what was added to it. Routes hold only
 * letters, digits and `_./-`, and end in a letter or a digit. So these are all `#/join/ab12`:
 * `#/join/ab12?fbclid=x`, `#/join/ab12&utm_source=y`, `#/join/ab12).` and `#%2Fjoin%252Fab12`.
 * @param {string} link
 */
export function routeIn(link) {
  // Not decodeURIComponent, which throws at a stray % and undoes only one round of encoding.
  const decoded = link.replace(/%(?:25)*([\da-f]{2})/gi, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return `#/${ROUTE.exec(decoded)?.[1].replace(/[_./-]+$/, "") ?? ""}`;
}
