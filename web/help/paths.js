/** Where the plain pages are in the site. People link to these, so they do not move. */

const FOLDERS = { en: "help", it: "aiuto" };

/** @param {import("./topics.js").Language} language @param {string} [topic] without it, the list of topics */
export function pagePath(language, topic = "index") {
  const name = topic === "questions" && language === "it" ? "domande" : topic;
  return `${FOLDERS[language]}/${name}.html`;
}
