// The clipboard, which a frame may be refused.
import { action, element, showDialog, type Words } from "./dom.ts";
import type { Effects } from "./types.ts";

export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A field and its Copy button, which answers in `message`. Where the clipboard is forbidden, the text is left selected. */
export function copyRow(field: HTMLInputElement, kind: string, say: Words, message: HTMLElement): HTMLElement[] {
  const copy = async (): Promise<void> => {
    let copied = await toClipboard(field.value);
    if (!copied) {
      field.focus();
      field.select();
      copied = document.execCommand("copy");
    }
    message.textContent = say(copied ? "copied" : "copyByHand");
  };
  const button = action(say("copy"), copy, {
    "aria-label": `${say("copy")}: ${say(kind)}`,
    "data-share": `copy-${kind}`,
  });
  return [element("label", { for: field.id }, say(kind)), element("div", { class: "row" }, field, button)];
}

/** Says whether it worked. If not, a dialog opens with the program selected. */
export async function copyCode({ text, heading, close, copyByHand }: Effects["copy-code"]): Promise<boolean> {
  if (await toClipboard(text)) return true;
  const listing = element("pre", { tabindex: "0" }, text);
  showDialog(heading, close, element("p", { class: "message" }, copyByHand), listing);
  getSelection()?.selectAllChildren(listing);
  return false;
}
