import { routes as onlineRoutes, seatedOnline } from "../online/routes.js";
import { isInProgress } from "../play/sitting.js";
import { settings } from "../store/settings.js";
import * as screen from "./screen.js";
import { witness } from "./witness.js";

/** @type {import("../games.js").Game} */
export const briscola = {
  name: "briscola",
  deck: () => settings().deck,
  emblem: ["AD", "QH", "AC"],
  inProgress: () => seatedOnline() !== null || isInProgress("briscola"),
  witness,
  routes: [[/^briscola$/, () => screen], ...onlineRoutes],
};
