/** The Trevisane have three colours and black, and no green. */
export { INK, WHITE } from "../art/inks.js";
export const RED = "#d02a2a";
export const BLUE = "#2a62ad";
export const SKY = "#9cc0e6";
export const YELLOW = "#f9cb22";
export const PALE = "#fff0dc";
export const GREY = "#787c85";
export const DARK_GREY = "#53565e";
