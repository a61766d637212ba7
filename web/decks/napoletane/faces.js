/** The Napoletane: unframed, with courts at full length. */
import { back } from "../art/back.js";
import { WINE } from "../art/inks.js";
import { print } from "../art/press.js";
import { aces } from "./aces.js";
import { bastoni } from "./bastoni.js";
import { coppe } from "./coppe.js";
import { courts } from "./courts.js";
import { denari } from "./denari.js";
import { spade } from "./spade.js";

/** @param {import("../index.js").Descriptor} deck */
export const parts = (deck) =>
  print("napoletane", deck, {
    suits: { D: denari, H: coppe, S: spade, C: bastoni },
    pictures: { ...aces(), ...courts() },
    back: back(deck.width, deck.height, WINE),
    index: { x: -86, y: -144, scale: 0.46 },
  });
