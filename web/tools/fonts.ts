// Writes regular.ttf and bold.ttf: IBM Plex Sans, cut down to the characters that the product draws.
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const subset: (font: Buffer, text: string, options: object) => Promise<Buffer> = require("subset-font");
const root = join(import.meta.dirname, "../..");

const folder = process.argv[2] ?? ".";
const drawing = globSync(join(root, "src/{text,app,explain,scene,ui}/*.cpp"));
const sources = [...drawing, join(folder, "catalogue.hpp")].map((path) => readFileSync(path, "utf8"));
const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const characters = [...new Set(`${ascii}\u00A0${sources.join("")}`)].join("");

for (const [name, weight] of [
  ["regular", "Regular"],
  ["bold", "SemiBold"],
]) {
  const font = readFileSync(join(root, `node_modules/@ibm/plex-sans/fonts/complete/woff2/IBMPlexSans-${weight}.woff2`));
  // Dear ImGui neither hints nor shapes.
  const options = {
    targetFormat: "sfnt",
    noHinting: true,
    keepFeatures: [],
    dropTables: ["GPOS", "GSUB", "GDEF", "meta"],
  };
  writeFileSync(join(folder, `${name}.ttf`), await subset(font, characters, options));
}
