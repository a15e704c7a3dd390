// The Share and Licences dialogs. They are the page's own elements because their text must be selectable.

import { copyRow, toClipboard } from "./copying.ts";
import type { Core } from "./core.ts";
import { action, element, showDialog, type Words, wordsOf } from "./dom.ts";
import { addressWarning } from "./environment.ts";
import { exportFile, longestStrip } from "./exports.ts";
import { download, saveText } from "./files.ts";
import { qrCode } from "./qr.ts";
import type { ExportFormat, ShareReport } from "./types.ts";

function exportButtons(core: Core, say: Words, message: HTMLElement): HTMLElement {
  const positions = element("input", {
    id: "share-positions",
    type: "number",
    min: "1",
    max: `${longestStrip}`,
    value: "1",
    required: "",
  });
  let job: AbortController | undefined;
  async function make(format: ExportFormat): Promise<void> {
    const whole = format === "csv" || format === "gif";
    if (job || (!whole && !positions.reportValidity())) return;
    const { n, k } = core.state();
    const name = `hanoi-n${n}-${whole ? "moves" : `k${k}`}.${format === "tikz" ? "tex" : format}`;
    job = new AbortController();
    const { signal } = job;
    const cancel = (): void => job?.abort();
    message.closest("dialog")?.addEventListener("close", cancel);
    const bar = element("progress", { "aria-label": say("working") });
    message.replaceChildren(
      say("working"),
      ...(whole ? [bar, action(say("cancel"), cancel, { "data-share": "cancel" })] : []),
    );
    const progress = (share: number): void => bar.setAttribute("value", `${share}`);
    try {
      const file = await exportFile(core, format, whole ? {} : { positions: positions.valueAsNumber }, {
        signal,
        progress,
      });
      message.textContent = download(file, name, say);
    } catch (error) {
      message.textContent = signal.aborted ? "" : error instanceof RangeError ? error.message : say("failed");
    }
    job = undefined;
  }
  const save = (format: ExportFormat, label: string): HTMLElement =>
    // The second click of a double click asks for nothing new.
    action(label, ({ detail }) => detail < 2 && make(format), { "data-share": format });
  const figures = element(
    "div",
    { class: "row" },
    positions,
    save("png", "PNG"),
    save("svg", "SVG"),
    save("tikz", "TikZ"),
  );
  return element(
    "div",
    { class: "columns" },
    element("div", {}, element("label", { for: positions.id }, say("positions")), figures),
    element(
      "div",
      { class: "code" },
      element(
        "div",
        {},
        element("h3", {}, say("rows")),
        element(
          "div",
          { class: "row" },
          save("csv", "CSV"),
          save("gif", "GIF"),
          element("small", {}, say("animation")),
        ),
      ),
    ),
  );
}

/** Returns the button that copies the link. */
export function showShare(core: Core, report: ShareReport, command: (name: string) => void): HTMLElement {
  const say = wordsOf(report);
  const { snippets } = report;
  const message = element("p", { class: "message", "aria-live": "polite" });
  const fields = Object.entries(report.linkOnly ? { link: snippets.link } : snippets).flatMap(([kind, value]) =>
    copyRow(element("input", { id: `share-${kind}`, readonly: "", value }), kind, say, message),
  );
  const file = report.file
    ? [
        action(say("save"), () => message.replaceChildren(saveText(report.file, report.fileName, say)), {
          "data-share": "file",
        }),
      ]
    : [];
  const leadOn = (word: string, name: string): HTMLElement =>
    action(
      say(word),
      () => {
        dialog.close();
        command(name);
      },
      { "data-share": name },
    );
  const homework = element(
    "div",
    { class: "row buttons" },
    leadOn("setHomework", "set-homework"),
    leadOn("markHomework", "mark-homework"),
  );
  const dialog = showDialog(
    say("heading"),
    say("close"),
    element("p", { class: "message" }, addressWarning() && say(addressWarning())),
    element("p", { class: "message" }, say("tooLong"), ...file),
    element("div", { class: "columns" }, element("div", {}, ...fields), qrCode(snippets.link, say)),
    ...(report.linkOnly ? [] : [exportButtons(core, say, message), homework]),
    message,
  );
  const copyButton = dialog.querySelector("[data-share=copy-link]") as HTMLElement;
  copyButton.classList.add("primary");
  copyButton.focus();
  return copyButton;
}

/** Says whether it worked. If not, the dialog opens with the link selected. */
export async function copyLink(core: Core, report: ShareReport, command: (name: string) => void): Promise<boolean> {
  if (await toClipboard(report.snippets.link)) return true;
  showShare(core, report, command).click();
  return false;
}

export function showLicences(report: ShareReport): void {
  const say = wordsOf(report);
  const text = (document.getElementById("licences") as HTMLTemplateElement).content.textContent ?? "";
  showDialog(say("licences"), say("close"), element("pre", { lang: "en", tabindex: "0" }, text));
}
