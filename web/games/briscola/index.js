import { routes as onlineRoutes, seatedOnline } from "../../online/routes.js";
import { settings } from "../../store/settings.js";
import { isInProgress } from "../../table/sitting.js";
import { computerTable } from "./computer.js";
import * as screen from "./screen.js";
import { witness } from "./witness.js";

/** @type {import("../index.js").Game} */
export const briscola = {
  name: "briscola",
  deck: () => settings().deck,
  emblem: ["AD", "QH", "AC"],
  inProgress: () => seatedOnline() !== null || isInProgress("briscola"),
  witness,
  table: computerTable,
  routes: [
    [/^briscola$/, () => screen],
    [/^briscola\/tutorial$/, () => import("./tutorial.js")],
    [
      /^briscola\/tutorial\/alone$/,
      async () => ({ mount: (await import("./tutorial.js")).mountAlone }),
    ],
    [/^briscola\/review\/([\w-]+)$/, () => import("./review/screen.js")],
    [/^briscola\/review\/([\w-]+)\/from\/(\d+)$/, () => import("./review/again.js")],
    ...onlineRoutes,
  ],
};
