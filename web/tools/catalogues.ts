// Reads the PO files, and refuses one that would leave a sentence unsaid or broken.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type GetTextTranslation as PoEntry, po } from "gettext-parser";

export interface Sentence {
  context: string;
  english: string;
  /** For each language, its plural forms or its only one. */
  forms: string[][];
}

export interface Catalogue {
  /** English is first: its sentences are those in the code. */
  languages: { code: string; pluralRule: string }[];
  sentences: Sentence[];
}

const folder = join(import.meta.dirname, "../../src/text/po");
export const productCatalogues: string[] = readdirSync(folder)
  .filter((name) => name.endsWith(".po"))
  .sort()
  .map((name) => join(folder, name));

export function entriesOf(path: string): { entries: PoEntry[]; pluralForms: string } {
  const { headers, translations } = po.parse(readFileSync(path));
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return { entries: entries.filter(({ msgid }) => msgid !== ""), pluralForms: headers["Plural-Forms"] ?? "" };
}

const argumentsOf = (form: string): string => [...new Set(form.match(/\{\d\}/g))].sort().join();

function faultOf(entry: PoEntry | undefined, formCount: number): string | undefined {
  if (!entry || entry.msgstr.includes("") || entry.comments?.flag?.includes("fuzzy")) return "is not translated";
  if (entry.msgstr.length !== (entry.msgid_plural ? formCount : 1)) return `needs ${formCount} plural forms`;
  if (entry.msgstr.some((form) => argumentsOf(form) !== argumentsOf(entry.msgid))) return "has other arguments";
  const unpaired = (form: string): boolean => /[{}[\]]/.test(form.replace(/\{\d\}/g, "").replace(/\[[^[\]]*\]/g, ""));
  return entry.msgstr.some(unpaired) ? "has an unpaired bracket" : undefined;
}

export function readCatalogue(paths: string[]): Catalogue {
  const files = paths.map((path) => {
    const { entries, pluralForms } = entriesOf(path);
    const [, count, pluralRule] = pluralForms.match(/nplurals *= *(\d+); *plural *=([n\d %!=<>&|?:()+*/-]+)/) ?? [];
    if (!pluralRule) throw new Error(`${basename(path)} has no Plural-Forms header.`);
    return { code: basename(path, ".po"), entries, formCount: Number(count), pluralRule };
  });
  const keyOf = ({ msgctxt, msgid }: PoEntry): string => `${msgid}\0${msgctxt ?? ""}`;
  const originals = new Map(files.flatMap(({ entries }) => entries.map((entry) => [keyOf(entry), entry] as const)));
  const sentences = [...originals]
    .sort(([one], [other]) => Buffer.compare(Buffer.from(one), Buffer.from(other)))
    .map(([key, { msgctxt, msgid, msgid_plural }]): Sentence => {
      const translated = files.map(({ code, entries, formCount }) => {
        const entry = entries.find((candidate) => keyOf(candidate) === key);
        const fault = faultOf(entry, formCount);
        if (fault || !entry) throw new Error(`${code}.po: "${msgid}" ${fault}.`);
        return entry.msgstr;
      });
      const forms = [msgid_plural ? [msgid, msgid_plural] : [msgid], ...translated];
      // A count stays on one line with its noun.
      const bound = forms.map((language) => language.map((form) => form.replace("{0} ", "{0}\u00A0")));
      return { context: msgctxt ?? "", english: msgid, forms: msgid_plural ? bound : forms };
    });
  return { languages: [{ code: "en", pluralRule: "n != 1" }, ...files], sentences };
}
