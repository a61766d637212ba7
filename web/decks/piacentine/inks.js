/** The Piacentine are printed darker and cooler than the Napoletane. */
export { INK, SKIN, WHITE } from "../art/inks.js";
export const RED = "#c9302b";
export const RUST = "#a8482a";
export const YELLOW = "#f4c63a";
export const GREEN = "#22603f";
export const LEAF = "#5c9a55";
export const BLUE = "#5b7fa3";
export const STEEL = "#a9c0d6";
export const BROWN = "#6e4022";
export const GREY = "#d8d6d0";
