/** Help's pages in both languages: the one source for the screen and for the plain pages. */
import briscolaEn from "./en/briscola.js";
import machiavelliEn from "./en/machiavelli.js";
import questionsEn from "./en/questions.js";
import briscolaIt from "./it/briscola.js";
import machiavelliIt from "./it/machiavelli.js";
import questionsIt from "./it/questions.js";

/** @typedef {"en" | "it"} Language */
/** @typedef {{example: string, labels: string[], caption: string}} Figure one label for each group of cards */
/** @typedef {string | {list: string[]} | {steps: string[]} | {subheading: string} | Figure} Block in any text, *stars* stress words */
/** @typedef {{id: string, heading: string, blocks: Block[]}} Section */
/** @typedef {{title: string, description: string, sections: Section[]}} Article */

/**
 * @typedef {object} Topic
 * @property {Record<Language, Article>} text
 * @property {import("./examples.js").Example} emblem the cards beside it in the list of topics
 * @property {{label: string, route: string}} play its link into the app, and the key of that link's text
 */

/** @type {Record<string, Topic>} */
export const TOPICS = {
  briscola: {
    text: { en: briscolaEn, it: briscolaIt },
    emblem: { deck: "napoletane", groups: [{ cards: "3C AD" }] },
    play: { label: "help.play-briscola", route: "#/briscola" },
  },
  machiavelli: {
    text: { en: machiavelliEn, it: machiavelliIt },
    emblem: { deck: "french", groups: [{ cards: "JH QH KH" }] },
    play: { label: "help.play-machiavelli", route: "#/machiavelli" },
  },
  questions: {
    text: { en: questionsEn, it: questionsIt },
    emblem: { deck: "napoletane", groups: [{ cards: "AH JD" }] },
    play: { label: "help.play", route: "#/" },
  },
};
