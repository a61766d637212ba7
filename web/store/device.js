import { read, write } from "./storage.js";

/** This browser's random id, under which its games and puzzles are counted. @returns {string} */
export function thisDevice() {
  if (!read("device")) {
    const words = crypto.getRandomValues(new Uint32Array(2));
    write("device", { id: [...words].map((word) => word.toString(36)).join("") });
  }
  return read("device").id;
}
