// The dialog in which a lecturer marks result links. The core finds and marks them.
import { core } from "./core.ts";
import { action, element, showDialog } from "./dom.ts";
import { download, pickFile, textOf } from "./files.ts";
import { say } from "./say.ts";
import type { HomeworkReport, Marks } from "./types.ts";

/** Both are kept for the way back from an answer on the board. */
let pasted = "";
let visited = "";

export const csvFile = (csv: string): Blob => new Blob([csv], { type: "text/csv;charset=utf-8" });

function tableOf({ tasks, results }: Marks): HTMLElement {
  const titles = [say("Name"), say("Score"), ...tasks.map((title, index) => `${index + 1}. ${title}`), say("Remark")];
  const rows = results.map(({ name, score, remark, answers, query }, row) => {
    const cells = answers.map(([answer, right], task) =>
      element(
        "td",
        {},
        element(
          "button",
          {
            class: right ? "right" : "wrong",
            "data-answer": `${row} ${task}`,
            "aria-label": `${answer}, ${right ? say("right") : say("wrong")}`,
          },
          `${right ? "✓" : "×"} ${answer}`,
        ),
      ),
    );
    // A link that was not marked shows itself, so that its sender can be found.
    const rest = cells.length
      ? [element("td", {}, `${score}/${tasks.length}`), ...cells]
      : [element("td", { colspan: `${tasks.length + 1}`, class: "link" }, `?${query}`)];
    return element(
      "tr",
      {},
      element("th", { scope: "row", dir: "auto" }, name || "?"),
      ...rest,
      element("td", {}, remark),
    );
  });
  return element(
    "table",
    { style: `--tasks:${Math.max(tasks.length, 1)}` },
    element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title))),
    ...rows,
  );
}

export function showMarking(report: HomeworkReport): void {
  const box = element("textarea", { id: "marking-results", rows: "3", spellcheck: "false", wrap: "off" });
  const summary = element("p", { class: "summary", role: "status" });
  const sheet = element("div", { class: "marks", tabindex: "0", role: "region", "aria-label": say("Mark homework") });
  const message = element("p", { class: "message", "aria-live": "polite" });
  const help = element(
    "small",
    {},
    say("If Excel shows the CSV in one column, take the one with semicolons. Press an answer to see it on the board."),
  );
  const save = (label: string, kind: "csv" | "semicolons"): HTMLButtonElement =>
    action(label, () => message.replaceChildren(download(csvFile(marks[kind]), "hanoi-marks.csv")), {
      "data-marking": kind,
    });
  const saves = [save("CSV", "csv"), save(say("CSV with semicolons"), "semicolons")];
  let marks: Marks;
  let timer = 0;

  function mark(text: string): void {
    pasted = text;
    marks = core.marks(text.slice(0, report.largestText + 1));
    const any = marks.results.length > 0;
    summary.textContent = text.trim() ? marks.summary : "";
    sheet.replaceChildren(...(any ? [tableOf(marks)] : []));
    sheet.hidden = help.hidden = !any;
    for (const button of saves) button.disabled = !any;
  }

  async function openFile(file: File): Promise<void> {
    const text = await textOf(file.slice(0, 2 * report.largestText + 4));
    if (text.length <= report.largestText) box.value = text;
    mark(text);
  }

  box.oninput = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => mark(box.value), 200);
  };
  sheet.onclick = ({ target }) => {
    visited = (target as HTMLElement).dataset.answer ?? "";
    const [row = 0, task = 0] = visited.split(" ").map(Number);
    if (!visited) return;
    dialog.close();
    core.replay(marks.results[row]?.query ?? "", task);
  };
  if (pasted.length <= report.largestText) box.value = pasted;
  mark(box.value);
  const dialog = showDialog(
    say("Mark homework"),
    element(
      "label",
      { for: box.id },
      say("Paste any text that holds the result links: a chat, an email or a column of a spreadsheet"),
    ),
    box,
    element(
      "div",
      { class: "row buttons" },
      action(say("Open a file"), () => pickFile(openFile), { "data-marking": "open" }),
      ...saves,
      help,
    ),
    summary,
    sheet,
    message,
  );
  dialog.classList.add("wide");
  (sheet.querySelector<HTMLElement>(`[data-answer="${visited}"]`) ?? box).focus();
}
