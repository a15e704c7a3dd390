// The dialog in which a lecturer sets homework. The core makes its link, its sample and its GIFT file.
import { copyRow } from "./copying.ts";
import type { Core } from "./core.ts";
import { action, element, showDialog, wordsOf } from "./dom.ts";
import { addressWarning } from "./environment.ts";
import { saveText } from "./files.ts";
import { qrCode } from "./qr.ts";
import type { HomeworkReport } from "./types.ts";

/** Kept while the page is open, so that the same link comes back. */
let seed = `${1000 + Math.floor(Math.random() * 9000)}`;
const unchosen = new Set<string>();

function labelled(label: string, field: HTMLElement): HTMLElement {
  return element("div", {}, element("label", { for: field.id }, label), field);
}

export function showHomework(core: Core, report: HomeworkReport): void {
  const say = wordsOf(report);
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
  const left = element("div", {}, ...copyRow(link, "link", say, message), element("h3", {}, say("sample")), sample);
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
    problems.textContent = unchosen.size === boxes.length ? say("noKinds") : assignment.notices.join("\n");
    outcome.replaceChildren(...(assignment.link ? [left, qrCode(assignment.link, say)] : []));
  }

  function saveGift(): void {
    if (!variants.reportValidity()) return;
    const gift = core.gift(query(), variants.valueAsNumber);
    message.textContent = gift ? saveText(gift, "hanoi-gift.txt", say) : say("noWritten");
  }

  for (const box of boxes) box.checked = !unchosen.has(box.value);
  const form = element(
    "div",
    {},
    element(
      "fieldset",
      {},
      element("legend", {}, say("kinds")),
      ...boxes.map((box, index) => element("label", {}, box, report.kinds[index]?.[1] ?? "")),
    ),
    element(
      "div",
      { class: "row fields" },
      labelled(say("disks"), disks),
      labelled(say("puzzle"), puzzle),
      labelled(say("seed"), seedField),
    ),
  );
  form.oninput = refresh;
  refresh();
  showDialog(
    say("setting"),
    say("close"),
    element("p", { class: "message" }, addressWarning() && say(addressWarning())),
    element("p", { class: "summary" }, say("honesty")),
    form,
    problems,
    outcome,

    element("label", { for: variants.id }, say("variants")),
    element("div", { class: "row" }, variants, action("GIFT", saveGift, { "data-homework": "gift" })),
    message,
  );
}
