/** Help, inside the app. */
import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { install } from "../decks/sprites.js";
import { GAMES } from "../games/index.js";
import { language, t } from "../i18n/index.js";
import { chosenOptions } from "../lobby/choices.js";
import { bar } from "../shell/bar.js";
import { licencesLink } from "../shell/licences.js";
import { focusOn, paint } from "../shell/paint.js";
import { houseRules } from "../table/house-rules.js";
import { article, listOfTopics } from "./article.js";
import { pagePath } from "./paths.js";
import { TOPICS } from "./topics.js";
import "./help.css";

/** The address's fragment is the route, so a link to a section is followed without changing it. @param {Event} event */
function jump(event) {
  const link = /** @type {Element} */ (event.target).closest(".help-contents a");
  const heading = link && document.querySelector(link.getAttribute("href") ?? "");
  if (!(heading instanceof HTMLElement)) return;
  event.preventDefault();
  focusOn(heading);
  heading.scrollIntoView();
}

/** The house rules that the player has chosen for this game. @param {string} [topic] */
function chosenRules(topic) {
  const game = GAMES.find(({ name }) => name === topic);
  const rules = game ? houseRules(game, chosenOptions(game)).map(({ text }) => text) : [];
  if (!rules.length) return nothing;
  return html`<p class="paper panel">${t("help.chosen-rules", { rules: rules.join(" · ") })}</p>`;
}

/** @param {HTMLElement} root @param {string} [topic] */
export function mount(root, topic) {
  // Nothing here changes while it is read, so a browser may translate it.
  root.translate = true;
  install("napoletane");
  install("french");
  function draw() {
    const title = topic ? TOPICS[topic].text[language()].title : t("help.title");
    const body = topic
      ? article(topic, language(), "")
      : listOfTopics(language(), (name) => `#/help/${name}`);
    paint(
      root,
      html`<div class="page help">
        ${bar({ title, up: topic ? "#/help" : "#/" })}
        <main class="column" @click=${jump}>
          ${chosenRules(topic)}
          ${unsafeHTML(body)}
          <p class="help-links">
            <a href=${pagePath(language(), topic)}>${t("help.plain-page")}</a>
            ${licencesLink()}
          </p>
        </main>
      </div>`,
    );
  }
  return { draw };
}
