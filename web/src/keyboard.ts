// Passes keys to the core and cancels only those that it used, so F5, Tab and Ctrl+L stay the browser's.
import type { Core } from "./core.ts";

// The key codes that reveal.js turns slides on.
const deckKeys: Record<string, number> = { PageUp: 33, PageDown: 34 };

/** Letters go by their place on the keyboard. Signs go by their meaning, since layouts move them about. */
function codeOf({ key, code }: KeyboardEvent): string {
  const signs: Record<string, string> = { "?": "Slash", "+": "Equal", "-": "Minus" };
  if (/^(Arrow|Page|Home|End|Enter)/.test(key)) return key;
  return code.startsWith("Digit") && key !== "?" ? code : (signs[key] ?? code);
}

export function listenToKeys(core: Core, changed: () => void): void {
  addEventListener("keydown", (event) => {
    const { target } = event;
    const code = codeOf(event);
    const typing = target instanceof HTMLInputElement && !(code in deckKeys);
    const pressing = target instanceof HTMLButtonElement && (code === "Space" || code === "Enter");
    if (typing || pressing || event.altKey || document.querySelector("dialog")) return;

    const control = event.ctrlKey || event.metaKey;
    const deckKey = deckKeys[code];
    if (core.key(code, event.shiftKey && code !== "Equal", control)) {
      event.preventDefault();
      changed();
    } else if (deckKey && !control && parent !== window) {
      // A click in the frame took the keyboard from the deck, and the clicker must still turn slides.
      parent.postMessage(JSON.stringify({ method: "triggerKey", args: [deckKey] }), "*");
    }
  });
}
