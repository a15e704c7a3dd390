// What a screen reader gets besides the controls: each move, the position, and the open panel.
import { app, element, setAttribute, setText } from "./dom.ts";
import type { Reading, SpokenBlock } from "./types.ts";

function spoken(block: SpokenBlock): HTMLElement {
  if (block.tag !== "table") return element(block.tag, {}, block.text, " ");
  const head = block.titles.map((title) => element("th", {}, title, " "));
  const rows = block.rows.map(({ current, cells }) =>
    element("tr", current ? { "aria-current": "true" } : {}, ...cells.map((cell) => element("td", {}, cell, " "))),
  );
  return element(
    "table",
    head.length ? {} : { role: "presentation" },
    ...(head.length ? [element("tr", {}, ...head)] : []),
    ...rows,
  );
}

export function createSpeech(): { status(text: string): void; reading(reading: Reading): void } {
  const status = element("p", { role: "status", class: "spoken" });
  const position = element("p", { class: "spoken", "data-position": "" });
  const panel = element("div", { class: "spoken" });
  const scene = element("div", { class: "spoken", "data-scene": "" });
  app.append(status, position, scene);
  // Among the controls, since an open sheet hides everything else from a screen reader.
  app.querySelector("#mirror")?.append(panel);
  return {
    status: (text) => setText(status, text),
    reading(reading) {
      setText(position, reading.position);
      scene.replaceChildren(...reading.scene.map((text) => spoken({ tag: "p", text })));
      setAttribute(panel, "data-panel", reading.panel);
      panel.replaceChildren(...reading.blocks.map(spoken));
    },
  };
}
