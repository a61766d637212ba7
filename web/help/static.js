/** Help as plain pages that need no script, for search engines and for sharing. */
import { definitionsFor } from "../decks/art/sprite.js";
import { DECKS } from "../decks/index.js";
import { article, listOfTopics } from "./article.js";
import { pagePath } from "./paths.js";
import { TOPICS } from "./topics.js";
import { escaped, say } from "./words.js";

const PARTS = Object.assign({}, ...Object.values(DECKS).map((deck) => deck.parts?.()));

/** @typedef {import("./topics.js").Language} Language */

/** @type {Language[]} */
const LANGUAGES = ["en", "it"];
const ROOT = "../";

/** @param {Language} language @param {string | undefined} topic @param {string} stylesheet */
function page(language, topic, stylesheet) {
  /** @param {string} key */
  const text = (key) => escaped(say(language, key));
  /** @param {Language} inLanguage @param {string} [ofTopic] */
  const address = (inLanguage, ofTopic) => ROOT + pagePath(inLanguage, ofTopic);
  const own = topic && TOPICS[topic].text[language];
  const title = own ? escaped(own.title) : text("help.index-title");
  const description = own ? escaped(own.description) : text("help.description");
  const body = topic
    ? article(topic, language, ROOT)
    : listOfTopics(language, (name) => address(language, name));
  const other = language === "en" ? "it" : "en";
  const alternates = LANGUAGES.map(
    (each) => `<link rel="alternate" hreflang="${each}" href="${address(each, topic)}">`,
  );
  const onward = topic
    ? `<p class="help-links"><a href="${address(language)}">${text("help.index-title")}</a></p>`
    : `<a class="button primary large" href="${ROOT}#/">${text("help.play")}</a>`;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<!--osteria:head-->
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${title} · Osteria</title>
<meta name="description" content="${description}">
<meta name="theme-color" content="#3b1d12">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
${alternates.join("\n")}
<link rel="icon" href="${ROOT}icons/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="${ROOT}${stylesheet}">
</head>
<body class="page help">
<header class="column help-masthead">
<a class="help-home" href="${ROOT}#/"><img src="${ROOT}icons/icon.svg" alt="" width="36" height="36">Osteria</a>
<a href="${address(other, topic)}" lang="${other}" hreflang="${other}">${say(other, "help.language")}</a>
<h1>${title}</h1>
</header>
<main class="column">
${body}
${onward}
</main>
<svg class="card-sprite" aria-hidden="true">${definitionsFor(body, PARTS)}</svg>
</body>
</html>
`;
}

/**
 * @param {{stylesheet: string}} site the stylesheet's path from the site's root
 * @returns {Record<string, string>} each page's HTML by its path
 */
export function staticPages({ stylesheet }) {
  const topics = [undefined, ...Object.keys(TOPICS)];
  return Object.fromEntries(
    LANGUAGES.flatMap((language) =>
      topics.map((topic) => [pagePath(language, topic), page(language, topic, stylesheet)]),
    ),
  );
}
