// The Share and Licences dialogs. They are the page's own elements because their text must be selectable.
import { generate } from "lean-qr/nano";
import type { Core } from "./core.ts";
import { element, showDialog } from "./dom.ts";
import { download, exportFile, longestStrip } from "./exports.ts";
import type { ExportFormat, ShareReport } from "./types.ts";

type Words = (key: string) => string;

function wordsOf({ words }: ShareReport): Words {
  return (key) => words[key] ?? key;
}

async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Where the clipboard is forbidden, the text is left selected. Returns what to tell the reader. */
async function copyField(field: HTMLInputElement, say: Words): Promise<string> {
  if (await toClipboard(field.value)) return say("copied");
  field.focus();
  field.select();
  return say(document.execCommand("copy") ? "copied" : "copyByHand");
}

function action(label: string, run: () => unknown, attributes: Record<string, string> = {}): HTMLButtonElement {
  const button = element("button", { class: "action", ...attributes }, label);
  button.onclick = run;
  return button;
}

function qrCode(link: string, say: Words): HTMLElement {
  const quietZone = 4;
  // The largest QR code holds 2,953 bytes, and a game's link can be longer.
  if (link.length > 2953) return element("p", { class: "code" }, say("noQr"));
  const code = generate(link);
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  }
  const picture = element("button", { class: "qr", "aria-label": say("qr"), "data-share": "qr" });
  const side = code.size + 2 * quietZone;
  picture.innerHTML = `<svg viewBox="-${quietZone} -${quietZone} ${side} ${side}" shape-rendering="crispEdges" aria-hidden="true"><path d="${path}"/></svg>`;
  const toggle = (): void => {
    picture.classList.toggle("large");
    picture.focus();
  };
  picture.onclick = toggle;
  picture.onblur = () => document.hasFocus() && picture.classList.remove("large");
  picture.onkeydown = (event) => {
    if (event.key !== "Escape" || !picture.classList.contains("large")) return;
    event.preventDefault();
    toggle();
  };
  return element("div", { class: "code" }, picture, action(say("enlarge"), toggle, { "data-share": "enlarge" }));
}

function exportButtons(core: Core, say: Words, message: HTMLElement): HTMLElement {
  const positions = element("input", {
    id: "share-positions",
    type: "number",
    min: "1",
    max: `${longestStrip}`,
    value: "1",
    required: "",
  });
  const save = (format: ExportFormat, label: string): HTMLElement =>
    action(
      label,
      async () => {
        if (format !== "csv" && !positions.reportValidity()) return;
        const { n, k } = core.state();
        const name =
          format === "csv" ? `hanoi-n${n}-moves.csv` : `hanoi-n${n}-k${k}.${format === "tikz" ? "tex" : format}`;
        message.textContent = say("working");
        try {
          download(
            await exportFile(core, format, format === "csv" ? {} : { positions: positions.valueAsNumber }),
            name,
          );
          message.textContent = "";
        } catch (error) {
          message.textContent = error instanceof RangeError ? error.message : say("failed");
        }
      },
      { "data-share": format },
    );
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
    element("div", { class: "code" }, element("div", {}, element("h3", {}, say("rows")), save("csv", "CSV"))),
  );
}

/** Returns the button that copies the link. */
export function showShare(core: Core, report: ShareReport): HTMLElement {
  const say = wordsOf(report);
  const { snippets } = report;
  const message = element("p", { class: "message", "aria-live": "polite" });
  const fields = Object.entries(snippets).flatMap(([kind, value]) => {
    const field = element("input", { id: `share-${kind}`, readonly: "", value });
    const copy = async (): Promise<void> => {
      message.textContent = await copyField(field, say);
    };
    const button = action(say("copy"), copy, {
      "aria-label": `${say("copy")}: ${say(kind)}`,
      "data-share": `copy-${kind}`,
    });
    button.classList.toggle("primary", kind === "link");
    return [element("label", { for: field.id }, say(kind)), element("div", { class: "row" }, field, button)];
  });
  const dialog = showDialog(
    say("heading"),
    say("close"),
    element("p", { class: "message" }, location.protocol === "file:" ? say("local") : ""),
    element("p", { class: "message" }, say("tooLong")),
    element("div", { class: "columns" }, element("div", {}, ...fields), qrCode(snippets.link, say)),
    exportButtons(core, say, message),
    message,
  );
  const copyButton = dialog.querySelector(".primary") as HTMLElement;
  copyButton.focus();
  return copyButton;
}

/** Says whether it worked. If not, the dialog opens with the link selected. */
export async function copyLink(core: Core, report: ShareReport): Promise<boolean> {
  if (await toClipboard(report.snippets.link)) return true;
  showShare(core, report).click();
  return false;
}

export function showLicences(report: ShareReport): void {
  const say = wordsOf(report);
  const text = (document.getElementById("licences") as HTMLTemplateElement).content.textContent ?? "";
  showDialog(say("licences"), say("close"), element("pre", { lang: "en", tabindex: "0" }, text));
}
