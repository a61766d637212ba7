/** @type {import("../shell/router.js").Route[]} */
export const routes = [];

/** The route that leads back to an online deal in progress, if there is one. @returns {string | null} */
export const seatedOnline = () => null;
