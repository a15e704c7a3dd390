// The dialog in which a lecturer puts a lesson together. The core reads and writes its links and files.
import { copyRow } from "./copying.ts";
import { core } from "./core.ts";
import { action, element, showDialog } from "./dom.ts";
import { type Draft, loadDraft, pack, type Step, storeDraft, unpack } from "./draft.ts";
import { pickFile, saveText, textOf } from "./files.ts";
import { say } from "./say.ts";
import type { EditorReport } from "./types.ts";

/** Packed drafts, for Undo. */
const history: string[] = [];
const question = /&help=0(?=&|$)/;

export function showEditor(report: EditorReport, adding: boolean): void {
  const full = say("A lesson can have up to 200 steps, and a sentence up to 300 characters.");
  let draft = loadDraft();
  const message = element("p", { class: "message", "aria-live": "polite" });
  const warning = element("p", { class: "message" });
  const list = element("ol", { class: "steps" });
  const hint = element(
    "p",
    { class: "summary" },
    say("Set up a view on the page, then add it here as a step, or press A. The draft is kept in this browser."),
  );
  const link = element("input", { id: "lesson-link", readonly: "" });
  const linkRow = element("div", {}, ...copyRow(link, "link", say("Link"), message));
  const title = textField(draft.title, { id: "lesson-title" }, (text) => {
    draft.title = text;
  });
  const button = (name: string, label: string, run: () => unknown): HTMLButtonElement =>
    action(label, run, { "data-editor": name });

  function textField(
    value: string,
    attributes: Record<string, string>,
    write: (text: string) => void,
  ): HTMLInputElement {
    const field = element("input", { ...attributes, value, dir: "auto", autocomplete: "off" });
    let kept = value;
    field.oninput = () => {
      // What is too long stays in the field, to be shortened.
      const fits = [...field.value].length <= report.longestSentence;
      message.textContent = fits ? "" : full;
      field.ariaInvalid = `${!fits}`;
      if (fits) kept = field.value;
      write(kept);
      store();
    };
    return field;
  }

  function store(): void {
    const any = draft.steps.length > 0;
    link.value = core.draft(pack(draft)).link;
    const problems: string[] = [];
    if (!storeDraft(draft))
      problems.push(say("This browser does not let the page keep a draft. Save the file before you leave."));
    if (any && !link.value) problems.push(say("The lesson is too long for a link. Save the file, and share that."));
    warning.textContent = problems.join(" ");
    linkRow.hidden = !any || !link.value;
    hint.hidden = any;
    start.disabled = save.disabled = !any;
    undo.disabled = history.length === 0;
  }

  /** Shows another draft, and puts the focus on the first of `focus` that is there. */
  function show(next: Draft, ...focus: string[]): void {
    draft = next;
    title.value = draft.title;
    list.replaceChildren(...draft.steps.map(row));
    store();
    focus
      .map((selector) => dialog.querySelector<HTMLElement>(`${selector}:enabled`))
      .find(Boolean)
      ?.focus();
  }

  function change(next: Draft, ...focus: string[]): void {
    message.textContent = next.steps.length > report.mostSteps ? full : "";
    if (message.textContent) return;
    history.push(pack(draft));
    show(next, ...focus);
  }

  function append(steps: Step[]): void {
    change({ ...draft, steps: [...draft.steps, ...steps] }, "li:last-child [data-editor=sentence]");
  }

  function open(index: number): void {
    dialog.close();
    core.openDraft(pack(draft), index);
  }

  function row(step: Step, index: number): HTMLElement {
    const named = (name: string, label: string): Record<string, string> => ({
      "aria-label": `${label}, ${index + 1}`,
      title: label,
      "data-editor": name,
    });
    const at = (place: number, name: string): string => `li:nth-child(${place + 1}) [data-editor=${name}]`;
    const others = draft.steps.toSpliced(index, 1);
    const shift = (sign: string, name: string, label: string, to: number): HTMLElement => {
      const made = action(
        sign,
        () => change({ ...draft, steps: others.toSpliced(to, 0, step) }, at(to, name), at(to, "sentence")),
        named(name, label),
      );
      made.disabled = to < 0 || to >= draft.steps.length;
      return made;
    };
    const asks = action(
      "?",
      () => {
        const query = question.test(step.query) ? step.query.replace(question, "") : `${step.query}&help=0`;
        change({ ...draft, steps: draft.steps.with(index, { ...step, query }) }, at(index, "question"));
      },
      { ...named("question", say("Question")), "aria-pressed": `${question.test(step.query)}` },
    );
    return element(
      "li",
      { class: "row" },
      action(`${index + 1}`, () => open(index), {
        ...named("show", say("Show the step")),
        title: `${say("Show the step")}: ${step.query}`,
      }),
      textField(step.sentence, { ...named("sentence", say("Sentence")), placeholder: step.query }, (text) => {
        step.sentence = text;
      }),
      element(
        "span",
        { class: "row" },
        asks,
        shift("↑", "up", say("Move up"), index - 1),
        shift("↓", "down", say("Move down"), index + 1),
        action(
          "×",
          () => change({ ...draft, steps: others }, at(index, "delete"), "[data-editor=undo]"),
          named("delete", say("Delete")),
        ),
      ),
    );
  }

  async function openFile(file: File): Promise<void> {
    // This much, even of UTF-16, is enough for the core to refuse it.
    const { lesson, notices } = core.lessonFile(await textOf(file.slice(0, 2 * report.largestFile + 4)));
    if (lesson) change(unpack(lesson), "[data-editor=start]");
    message.textContent = notices.join("\n");
  }

  const add = (): void => append([{ query: report.view, sentence: "" }]);
  const start = button("start", say("Start the lesson"), () => open(0));
  const save = button("save", say("Save the file"), () =>
    message.replaceChildren(saveText(core.draft(pack(draft)).file, "hanoi-lesson.md")),
  );
  const undo = button("undo", say("Undo"), () =>
    show(unpack(history.pop() ?? ""), "[data-editor=undo]", "[data-editor=add]"),
  );
  const foreign =
    report.open && report.open !== pack(draft)
      ? [button("copyOpen", say("Add the open lesson’s steps"), () => append(unpack(report.open).steps))]
      : [];
  start.classList.add("primary");
  const dialog = showDialog(
    say("Your own lesson"),
    element("label", { for: title.id }, say("Title")),
    element("div", { class: "row" }, title),
    hint,
    list,
    element("div", { class: "row buttons" }, button("add", say("Add this view as a step"), add), ...foreign, undo),
    warning,
    linkRow,
    element(
      "div",
      { class: "row buttons" },
      start,
      save,
      button("open", say("Open a file"), () => pickFile(openFile)),
      button("clear", say("New lesson"), () => change(unpack(""))),
    ),
    message,
  );
  // Enter ends a sentence, and goes back to the page for the next view.
  list.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
    dialog.close();
  };
  show(draft);
  if (adding) add();
}
