// Notices are the page's own text, not the canvas's: they quote whatever a link held, in any script.
import type { MirrorReport, PageReport } from "../bridge/reports.ts";
import { element, place } from "../browser/dom.ts";
import { scormQuery } from "../browser/environment.ts";
import { say } from "../browser/say.ts";
import { runAndFocusPage } from "./offer.ts";

export const area: HTMLElement = element("div", { id: "notices", role: "alert" });
let shown = "";
let mustBeSeen = false;

export function layOut({ notices, noticeSize, noticesAtTop }: MirrorReport): void {
  place(area, notices);
  document.documentElement.style.setProperty("--notice-size", `${noticeSize}px`);
  area.classList.toggle("top", noticesAtTop);
  if (mustBeSeen) frameElement?.scrollIntoView({ block: noticesAtTop ? "start" : "end" });
  mustBeSeen = false;
}

function noticeCard(texts: string[]): HTMLElement {
  const close = element("button", { class: "close", "aria-label": say("Dismiss the notice") }, "×");
  close.onclick = () => runAndFocusPage("dismiss");
  const list = element("ul", { tabindex: "0" }, ...texts.map((text) => element("li", {}, text)));
  return element("div", {}, list, close);
}

export function showNotices({ notices, warning, language }: PageReport): void {
  const texts = warning ? [...notices, warning] : notices;
  const wanted = JSON.stringify([texts, language]);
  if (wanted === shown) return;
  shown = wanted;
  area.replaceChildren();
  if (texts.length > 0) area.append(noticeCard(texts));
  // The foot of a package is often below the fold of its course's page, and work that was not saved must be noticed.
  mustBeSeen = texts.length > 0 && scormQuery() !== "";
}
