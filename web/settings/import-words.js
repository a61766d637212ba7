/** What an import asks, and what it says that it did. */
import { hasText, list, t } from "../i18n/index.js";
import { matchIsRunning, matters } from "../store/merge-tables.js";
import { mineFirst } from "../store/tally.js";

/** @typedef {import("../store/importing.js").Offer} Offer */

/** @param {Offer} offer */
export function gameName({ saved }) {
  const { game } = saved.table.record;
  const name = hasText(`${game}.name`) ? t(`${game}.name`) : game;
  return saved.practice ? t("import.practice", { game: name }) : name;
}

/** "12 moves made, match at 0–346". @param {import("../store/merge-tables.js").Snapshot} snapshot */
export function progress(snapshot) {
  const { result, moves, match, seats, seat } = snapshot;
  // The word joiner keeps a line from ending at the dash.
  const score = mineFirst(match.scores, seats[seat].side).join("–\u2060");
  const deal = result ? t("import.deal-over") : t("import.moves", { count: moves });
  return matchIsRunning(snapshot) ? `${deal}, ${t("import.match", { score })}` : deal;
}

/** @param {string[]} names */
export function settingNames(names) {
  const named = names.filter((name) => hasText(`settings.${name}`));
  const others = named.length < names.length ? [t("import.other-settings")] : [];
  return list([
    ...named.map((name) => t("import.quoted", { text: t(`settings.${name}`) })),
    ...others,
  ]);
}

/** @param {string} key @param {number} count */
const counted = (key, count) => (count > 0 ? [t(key, { count })] : []);

/** @param {string} key @param {string[]} names */
const settingsLine = (key, names) => (names.length ? [t(key, { names: settingNames(names) })] : []);

/** @param {import("../store/importing.js").Report} report @returns {{added: string[], leftOut: string[]}} */
export function reportLines({ results, records, puzzles, settings, tables, quarantined }) {
  const taken = tables.flatMap((offer) => {
    const { verdict, theirs } = offer;
    if (verdict !== "take" || !theirs) return [];
    const key = matters(theirs) ? "import.table" : "import.last-table";
    return t(key, { game: gameName(offer), progress: progress(theirs) });
  });
  const refused = tables.filter(({ verdict }) => verdict !== "take" && verdict !== "here");
  return {
    added: [
      ...counted("import.results", results.added),
      ...counted("import.records", results.added ? 0 : records.added),
      ...taken,
      ...counted("import.puzzles", puzzles),
      ...settingsLine("import.settings", settings.taken),
    ],
    leftOut: [
      ...refused.map((offer) => t(`import.table-${offer.verdict}`, { game: gameName(offer) })),
      ...settingsLine("import.settings-kept", settings.kept),
      ...counted("import.on-both", results.onBoth),
      ...counted("import.folded", results.folded),
      ...counted("import.records-no-room", records.noRoom),
      ...counted("import.quarantined", quarantined),
    ],
  };
}
