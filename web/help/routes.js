import { GAMES } from "../games/index.js";

// Not read from topics.js, which would put all of Help's text in the page's first script.
const topics = [...GAMES.map(({ name }) => name), "questions"];

/** @type {import("../shell/router.js").Route[]} */
export const routes = [
  [new RegExp(`^help(?:/(${topics.join("|")}))?$`), () => import("./screen.js")],
];
