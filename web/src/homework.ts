// The dialog in which a lecturer sets homework. The core makes its link, its sample and its GIFT file.
import { addressWarning, copyRow } from "./copying.ts";
import { core } from "./core.ts";
import { action, element, showDialog } from "./dom.ts";
import { saveText } from "./files.ts";
import { qrCode } from "./qr.ts";
import { say } from "./say.ts";
import type { HomeworkReport } from "./types.ts";

/** Kept while the page is open, so that the same link comes back. */
let seed = `${1000 + Math.floor(Math.random() * 9000)}`;
const unchosen = new Set<string>();

function labelled(label: string, field: HTMLElement): HTMLElement {
  return element("div", {}, element("label", { for: field.id }, label), field);
}

export function showHomework(report: HomeworkReport): void {
  const message = element("p", { class: "message", "aria-live": "polite" });
  const problems = element("p", { class: "message", role: "alert" });
  const boxes = report.kinds.map(([value]) => element("input", { type: "checkbox", value, "data-homework": value }));
  const disks = element("input", {
    id: "homework-disks",
    type: "number",
    min: "1",
    max: "64",
    value: `${report.disks}`,
  });
  const puzzle = element(
    "select",
    { id: "homework-puzzle" },
    ...report.puzzles.map(([value, name]) => element("option", { value }, name)),
  );
  const seedField = element("input", {
    id: "homework-seed",
    type: "text",
    size: "8",
    value: seed,
    autocomplete: "off",
  });
  const variants = element("input", {
    id: "homework-variants",
    type: "number",
    min: "1",
    max: `${report.mostVariants}`,
    value: "30",
    required: "",
  });
  const link = element("input", { id: "homework-link", readonly: "" });
  const sample = element("ol", { class: "sample" });
  const left = element(
    "div",
    {},
    ...copyRow(link, "link", say("Link for the students"), message),
    element("h3", {}, say("A sample. Each name gets its own variant.")),
    sample,
  );
  const outcome = element("div", { class: "columns top" });

  function query(): string {
    const kinds = boxes.filter((box) => box.checked).map((box) => box.value);
    const size = disks.disabled ? "" : `&n=${encodeURIComponent(disks.value)}`;
    return `homework=${kinds.join("-")}${size}&${puzzle.value}&seed=${encodeURIComponent(seed)}`;
  }

  function refresh(): void {
    // With no seed it would be practice.
    seed = seedField.value.trim() || seed;
    for (const box of boxes) box.checked ? unchosen.delete(box.value) : unchosen.add(box.value);
    disks.disabled = /(start|goal)=/.test(puzzle.value);
    const assignment = core.assignment(query());
    link.value = assignment.link;
    sample.replaceChildren(...assignment.sample.map((text) => element("li", {}, text)));
    problems.textContent =
      unchosen.size === boxes.length ? say("Choose at least one task.") : assignment.notices.join("\n");
    outcome.replaceChildren(...(assignment.link ? [left, qrCode(assignment.link)] : []));
  }

  function saveGift(): void {
    if (!variants.reportValidity()) return;
    const gift = core.gift(query(), variants.valueAsNumber);
    message.textContent = gift
      ? saveText(gift, "hanoi-gift.txt")
      : say("Moodle can mark only the first four kinds of task.");
  }

  for (const box of boxes) box.checked = !unchosen.has(box.value);
  const form = element(
    "div",
    {},
    element(
      "fieldset",
      {},
      element("legend", {}, say("Tasks")),
      ...boxes.map((box, index) => element("label", {}, box, report.kinds[index]?.[1] ?? "")),
    ),
    element(
      "div",
      { class: "row fields" },
      labelled(say("Disks"), disks),
      labelled(say("Puzzle"), puzzle),
      labelled(say("Seed"), seedField),
    ),
  );
  form.oninput = refresh;
  refresh();
  showDialog(
    say("Set homework"),
    element("p", { class: "message" }, addressWarning()),
    element(
      "p",
      { class: "summary" },
      say(
        "This cannot stop cheating: the page itself can solve every task, and anyone can type any name. Nothing leaves a student’s device except in the link that they send you.",
      ),
    ),
    form,
    problems,
    outcome,
    element("label", { for: variants.id }, say("For Moodle: so many variants of the written tasks, up to 1,000")),
    element("div", { class: "row" }, variants, action("GIFT", saveGift, { "data-homework": "gift" })),
    message,
  );
}
