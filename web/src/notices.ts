// Notices are the page's own text, not the canvas's: they quote whatever a link held, in any script.
import { app, element, place } from "./dom.ts";
import type { MirrorReport } from "./types.ts";

export interface Notices {
  show(texts: string[], dismissLabel: string): void;
  place(report: MirrorReport): void;
}

export function createNotices(dismiss: () => void): Notices {
  const area = element("div", { id: "notices", role: "alert" });
  app.append(area);
  let shown = "";
  return {
    place({ notices, noticesAtTop }) {
      place(area, notices);
      area.classList.toggle("top", noticesAtTop);
    },
    show(texts, dismissLabel) {
      if (texts.join("\n") === shown) return;
      shown = texts.join("\n");
      const close = element("button", { class: "close", "aria-label": dismissLabel }, "×");
      close.onclick = () => {
        app.focus();
        dismiss();
      };
      const list = element("ul", { tabindex: "0" }, ...texts.map((text) => element("li", {}, text)));
      area.replaceChildren(...(texts.length ? [element("div", {}, list, close)] : []));
    },
  };
}
