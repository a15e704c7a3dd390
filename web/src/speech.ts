// What a screen reader gets besides the controls: each move, the position, and the open panel.
import type { Core } from "./core.ts";
import { app, element, setAttribute, setText } from "./dom.ts";
import { throttled } from "./throttle.ts";
import type { SpokenBlock } from "./types.ts";

const gapWhilePlaying = 4000;
const gapBetweenReadings = 250;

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

/** Returns a function to call after each change. */
export function createSpeech(core: Core): (playing: boolean) => void {
  const status = element("p", { role: "status", class: "spoken" });
  const position = element("p", { class: "spoken", "data-position": "" });
  const panel = element("div", { class: "spoken" });
  app.append(status, position, panel);
  let shown = "";

  const announce = throttled(() => setText(status, core.page().status));
  const publish = throttled(() => {
    setText(position, core.position());
    setAttribute(panel, "data-panel", core.page().panel);
    const blocks = core.document();
    const text = JSON.stringify(blocks);
    if (text !== shown) panel.replaceChildren(...blocks.map(spoken));
    shown = text;
  });

  return (playing) => {
    announce(playing ? gapWhilePlaying : 0);
    publish(gapBetweenReadings);
  };
}
