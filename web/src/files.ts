// Files in and out.
import { element, type Words } from "./dom.ts";

/** As UTF-8, or as whatever its byte order mark says. */
export function textOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}

export function pickFile(take: (file: File) => void): void {
  const picker = element("input", { type: "file" });
  picker.onchange = () => picker.files?.[0] && take(picker.files[0]);
  picker.click();
}

/** Returns what to tell the reader: a sandbox drops a download without a sign. */
export function download(blob: Blob, name: string, say: Words): string {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return parent !== window || (origin === "null" && location.protocol !== "file:") ? say("framedSave") : "";
}

export function saveText(text: string, name: string, say: Words): string {
  return download(new Blob([text], { type: "text/plain" }), name, say);
}
