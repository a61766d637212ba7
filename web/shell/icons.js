import { html } from "lit-html";

const ring = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  check: "M4.5 12.5l5 5 10-11",
  plus: "M12 5v14M5 12h14",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M17 7a2 2 0 1 1-4 0 2 2 0 0 1 4 0M11 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0",
  help: `${ring}M9.4 9.4a2.7 2.7 0 1 1 4 2.4c-.9.5-1.4 1-1.4 2M12 17v.1`,
  chart: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  hint: "M9.5 17.5v-2.2a5 5 0 1 1 5 0v2.2zM10 21.3h4M12 1v1.5M1.8 11h1.7M20.5 11h1.7M4.7 3.7L6 5M19.3 3.7L18 5",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  cards: "M10 4.5l9 1.5-2.4 14-9-1.5zM6.5 6.5l-3 .7 2 9.3",
  undo: "M4 4v6h6M4.5 10A8 8 0 1 1 5 15.5",
  step: "M9 6l-5 5 5 5M4 11h11a4 4 0 0 1 0 8h-2",
  sort: "M7 4v16M3.5 16.5L7 20l3.5-3.5M13 6h8M13 12h6M13 18h3",
  shield: "M12 3l8 3v5c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10V6zM8.5 12l2.5 2.5 4.5-5",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  globe: `${ring}M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`,
  friends:
    "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M2.5 20a6.5 6 0 0 1 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 14.6c2 .9 3.5 2.8 3.5 5.4",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  smile: `${ring}M8 14a4.5 4.5 0 0 0 8 0M9 9.5v.1M15 9.5v.1`,
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3.5 3 8.5 3 12 0v-5.5",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4z",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L21 21",
  keyboard: "M3 6h18v12H3zM7 10v.1M12 10v.1M17 10v.1M8 14.5h8",
  scissors:
    "M9 6.5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M9 17.5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M8.5 8L20 18M8.5 16L20 6",
  join: "M3 12h7M7 8l4 4-4 4M21 12h-7M17 8l-4 4 4 4",
  swap: "M3 12h18M8 7l-5 5 5 5M16 7l5 5-5 5",
  up: "M12 20V4M6 10l6-6 6 6",
  down: "M12 4v16M6 14l6 6 6-6",
  star: "M12 4l2.3 5.6 6 .5-4.6 3.9 1.4 5.9-5.1-3.2-5.1 3.2 1.4-5.9-4.6-3.9 6-.5z",
  erase: "M8 5h13v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6",
  bang: "M12 4v10M12 20v.1",
  warning: "M12 3.5L22 20H2zM12 10v4.5M12 17.3v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
