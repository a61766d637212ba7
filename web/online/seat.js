/** What this browser keeps in order to get its seat back. */
import { read, remove, write } from "../store/storage.js";

/**
 * @typedef {object} SavedSeat
 * @property {string} room
 * @property {"hosting" | "visiting" | "playing" | "over"} stage the first two come before the deal
 * @property {number} [deal] the number of the deal that `witness` is of
 * @property {import("../store/formats.js").Witness} [witness]
 * @property {boolean} [aside] the player chose to do something else, and is not led back
 */

/** @returns {SavedSeat | null} */
export function savedSeat() {
  const seat = read("online:seat");
  return typeof seat?.room === "string" ? seat : null;
}

/** @param {SavedSeat} seat */
export const saveSeat = (seat) => write("online:seat", seat);

/** @param {string | undefined} room */
export function forgetSeat(room) {
  if (savedSeat()?.room === room) remove("online:seat");
}

/** @param {string | undefined} room @param {boolean} aside */
export function setSeatAside(room, aside) {
  const seat = savedSeat();
  if (seat && seat.room === room) saveSeat({ ...seat, aside });
}

/** Marks the caller as this browser's newest visit. @returns {() => boolean} whether it still is */
export function becomeNewest() {
  const id = Math.random();
  write("online:newest", { id });
  return () => (read("online:newest")?.id ?? id) === id;
}

/** The secret that this browser's seats belong to. @returns {string} */
export function token() {
  if (typeof read("online:token")?.token !== "string") {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    write("online:token", { token: bytes.map((b) => b.toString(16).padStart(2, "0")).join("") });
  }
  return read("online:token").token;
}
