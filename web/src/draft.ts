// The lesson that a lecturer is writing. It is stored packed, as the core reads it.
export interface Step {
  query: string;
  sentence: string;
}

export interface Draft {
  title: string;
  steps: Step[];
}

const key = "hanoi-lesson-draft-1";
/** Where storage is refused, the draft still lasts as long as the page. */
let unstored: string | undefined;

const oneLine = (text: string): string => text.replace(/[\t\r\n]/g, " ");

export function pack({ title, steps }: Draft): string {
  return [oneLine(title), ...steps.map(({ query, sentence }) => `${query}\t${oneLine(sentence)}`)].join("\n");
}

export function unpack(packed: string): Draft {
  const [title = "", ...lines] = packed.split("\n");
  const steps = lines.map((line) => line.split("\t")).map(([query = "", sentence = ""]) => ({ query, sentence }));
  return { title, steps };
}

export function loadDraft(): Draft {
  try {
    return unpack(unstored ?? localStorage.getItem(key) ?? "");
  } catch {
    return unpack("");
  }
}

/** Says whether it will survive a reload. */
export function storeDraft(draft: Draft): boolean {
  unstored = pack(draft);
  try {
    localStorage.setItem(key, unstored);
    unstored = undefined;
  } catch {
    // A sandboxed frame has no storage.
  }
  return unstored === undefined;
}
