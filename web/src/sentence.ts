// A lesson's sentence is the page's own text, not the canvas's: a lecturer may write it in any script.
import { app, element, place, setAttribute, setText } from "./dom.ts";
import type { MirrorReport } from "./types.ts";

export interface Sentence {
  show(text: string, stale: boolean): void;
  place(report: MirrorReport): void;
}

const leastSize = 14;
// Above and below together, since on a phone the top is the screen's edge.
const margin = 8;

export function createSentence(): Sentence {
  const words = element("p", { dir: "auto", "data-sentence": "" });
  const area = element("div", { id: "sentence", "aria-live": "polite" }, words);
  app.append(area);
  let fitted = "";
  return {
    show(text, stale) {
      setText(words, text);
      setAttribute(words, "class", stale ? "stale" : undefined);
    },
    place({ sentence, sentenceSize }) {
      const wanted = `${sentence} ${sentenceSize} ${words.textContent}`;
      if (wanted === fitted) return;
      fitted = wanted;
      place(area, sentence);
      for (let size = sentenceSize; size >= leastSize; size--) {
        words.style.fontSize = `${size}px`;
        if (words.offsetHeight + margin <= sentence[3]) break;
      }
    },
  };
}
