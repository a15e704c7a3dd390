// Notices are the page's own text, not the canvas's: they quote whatever a link held, in any script.
import { core } from "./core.ts";
import { app, element, place } from "./dom.ts";
import { say } from "./say.ts";
import type { MirrorReport } from "./types.ts";

export const area: HTMLElement = element("div", { id: "notices", role: "alert" });
let shown = "";

export function layOut({ notices, noticesAtTop }: MirrorReport): void {
  place(area, notices);
  area.classList.toggle("top", noticesAtTop);
}

export function showNotices(texts: string[]): void {
  if (texts.join("\n") === shown) return;
  shown = texts.join("\n");
  const close = element("button", { class: "close", "aria-label": say("Dismiss the notice") }, "×");
  close.onclick = () => {
    app.focus();
    core.command("dismiss");
  };
  const list = element("ul", { tabindex: "0" }, ...texts.map((text) => element("li", {}, text)));
  area.replaceChildren(...(texts.length ? [element("div", {}, list, close)] : []));
}
