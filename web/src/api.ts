// What window.hanoi and the embedding page's messages can call.
import { core } from "./core.ts";
import { exportFile } from "./exports.ts";
import { changed } from "./loop.ts";
import { csvFile } from "./marking.ts";
import { takeOutput } from "./output.ts";
import type { Api } from "./types.ts";
import { settled } from "./work.ts";

function requireText(value: unknown, what: string): string {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string.`);
  return value;
}

export const api: Api = {
  open: (query) => core.open(requireText(query, "The query")),
  command(name) {
    if (!core.command(requireText(name, "The command")))
      throw new RangeError(`There is no command "${name.slice(0, 40)}".`);
  },
  lesson: (markdown) => core.openLessonFile(requireText(markdown, "The lesson")),
  async check(text) {
    takeOutput(requireText(text, "The output"));
    // A short list is read by now, and a later call may replace it before this one resumes.
    if (core.work()) await settled();
    const moves = core.checkedMoves();
    changed();
    return moves || null;
  },
  answer: (text) => core.answer(requireText(text, "The answer")),
  async mark(text) {
    const { refused, summary, csv } = core.marks(requireText(text, "The text"));
    if (refused) throw new RangeError(summary);
    return csvFile(csv);
  },
  settled,
  link: core.link,
  state: core.state,
  async export(format, options) {
    // Otherwise it begins at once, so that it is of the state that it was called in.
    if (core.state().searching) await settled();
    return exportFile(format, options);
  },
};
