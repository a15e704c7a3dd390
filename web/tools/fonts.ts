// Writes regular.ttf, bold.ttf and mono.ttf: IBM Plex, cut down to the characters that the product draws.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const subset: (font: Buffer, text: string, options: object) => Promise<Buffer> = require("subset-font");
const root = join(import.meta.dirname, "../..");

const folder = process.argv[2] ?? ".";
const drawing = ["text", "app", "explain", "scene", "slides", "ui"].flatMap((room) =>
  readdirSync(join(root, "src", room))
    .filter((name) => name.endsWith(".cpp") && name !== "normalized.cpp")
    .map((name) => join(root, "src", room, name)),
);
const sources = [...drawing, join(folder, "catalogue.hpp")].map((path) => readFileSync(path, "utf8"));
const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
// A lecturer's own sentences are set in it too.
const russian = `Ёё${String.fromCharCode(...Array.from({ length: 64 }, (_, index) => 0x410 + index))}`;
const characters = [...new Set(`${ascii}\u00A0${russian}${sources.join("")}`)].join("");

for (const [name, file, kept] of [
  ["regular", "plex-sans/fonts/complete/woff2/IBMPlexSans-Regular", characters],
  ["bold", "plex-sans/fonts/complete/woff2/IBMPlexSans-SemiBold", characters],
  ["mono", "plex-mono/fonts/complete/woff2/IBMPlexMono-Regular", ascii],
] as const) {
  const font = readFileSync(join(root, `node_modules/@ibm/${file}.woff2`));
  // Dear ImGui neither hints nor shapes.
  const options = {
    targetFormat: "sfnt",
    noHinting: true,
    keepFeatures: [],
    dropTables: ["GPOS", "GSUB", "GDEF", "meta"],
  };
  writeFileSync(join(folder, `${name}.ttf`), await subset(font, kept, options));
}
