/**
 * Renders the pictures with Chromium and packs them with ImageMagick, both from PATH.
 *
 *   node web/icons/render.js             rewrites the icons beside this script
 *   node web/icons/render.js DIRECTORY   writes contact sheets of every deck there
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DECK_NAMES, DECKS } from "../decks/index.js";
import { contactSheet, icon, preview } from "./pictures.js";

const FONT_FILE = new URL(
  "../node_modules/@fontsource/alegreya/files/alegreya-latin-700-normal.woff2",
  import.meta.url,
);
const FONT = `@font-face{font-family:Alegreya;src:url(data:font/woff2;base64,${readFileSync(FONT_FILE, "base64")})}`;
const CHROMIUM_FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--hide-scrollbars",
  "--default-background-color=00000000",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @param {import("./pictures.js").Picture} picture @param {string} file @param {number} [width] */
function render(picture, file, width = picture.width) {
  const height = (picture.height * width) / picture.width;
  const scratch = mkdtempSync(join(tmpdir(), "osteria-art-"));
  const [page, shot] = [join(scratch, "page.html"), join(scratch, "shot.png")];
  try {
    writeFileSync(
      page,
      `<!doctype html><meta charset="utf-8"><style>${FONT}</style><body style="margin:0;width:${width}px">${picture.svg}`,
    );
    // The window has a least width, and part of its height is not page: ask for more, then crop.
    const size = `--window-size=${Math.max(width, 600)},${height + 200}`;
    const target = [`--user-data-dir=${scratch}`, `--screenshot=${shot}`, pathToFileURL(page).href];
    execFileSync("chromium", [...CHROMIUM_FLAGS, size, ...target], { stdio: "pipe" });
    const crop = ["-crop", `${width}x${height}+0+0`, "+repage"];
    execFileSync("convert", [shot, ...crop, "+dither", "-colors", "128", "-strip", file]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @param {string} directory */
function writeIcons(directory) {
  const rounded = icon(104, 1.12);
  writeFileSync(join(directory, "icon.svg"), rounded.svg);
  render(rounded, join(directory, "icon-192.png"), 192);
  render(rounded, join(directory, "icon-512.png"));
  // Android may crop to a circle of four fifths of the width. iOS rounds the corners itself.
  render(icon(0, 0.86), join(directory, "maskable-512.png"));
  render(icon(0, 1.08), join(directory, "apple-touch-icon.png"), 180);
  render(preview(), join(directory, "preview.png"));
}

/** @param {string} directory */
function writeContactSheets(directory) {
  mkdirSync(directory, { recursive: true });
  for (const deck of DECK_NAMES) {
    const { width } = DECKS[deck];
    render(contactSheet(deck, width), join(directory, `${deck}-large.png`));
    render(contactSheet(deck, Math.round(width * 0.36)), join(directory, `${deck}-playing.png`));
  }
}

const [directory] = process.argv.slice(2);
if (directory) writeContactSheets(directory);
else writeIcons(fileURLToPath(new URL(".", import.meta.url)));
