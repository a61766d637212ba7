/** The Siciliane are printed in the bright colours of a painted cart. */
export { INK, SKIN, WHITE } from "../art/inks.js";
export const RED = "#e0352a";
export const YELLOW = "#fcd21e";
export const GOLD = "#e5a117";
export const GREEN = "#2f9147";
export const DEEP_GREEN = "#1b6334";
export const BLUE = "#3b7fc8";
export const SKY = "#b5d6ee";
export const BROWN = "#7c4a26";
export const GREY = "#c9cbcd";
export const SLATE = "#92979d";
