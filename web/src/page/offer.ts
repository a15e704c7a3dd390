// The offer to continue kept work, or to bring back what was replaced. It is the page's own text, since it quotes a
// person's name or program.
import { core } from "../bridge/core.ts";
import type { MirrorReport, PageReport } from "../bridge/reports.ts";
import { action, app, element, place } from "../browser/dom.ts";
import { say } from "../browser/say.ts";

export const area: HTMLElement = element("div", { id: "offer", "aria-live": "polite" });
let shown = "";

export function layOut({ offer }: MirrorReport): void {
  place(area, offer);
}

/** The button is about to go, so the page takes the focus and the keys keep working. */
export function runAndFocusPage(command: string): void {
  app.focus();
  core.command(command);
}

export function showOffer({ offer, language }: PageReport): void {
  const wanted = JSON.stringify([offer, language]);
  if (wanted === shown) return;
  shown = wanted;
  area.replaceChildren();
  if (!offer) return;
  const origin = offer.undoes ? say("This was replaced") : say("Kept in this browser");
  // Only the newest work is offered, so its words lead to the list that has the rest.
  const words = action("", () => core.command("kept-work"), {
    class: "words",
    title: offer.words,
    "data-offer": "list",
  });
  words.append(element("p", {}, element("small", {}, `${origin}. `, element("u", {}, say("See all"))), offer.words));
  const label = offer.undoes ? say("Bring it back") : say("Continue");
  const declining = { class: "close", "aria-label": say("Not now"), title: say("Not now"), "data-offer": "decline" };
  area.append(
    words,
    action(label, () => runAndFocusPage("continue"), { class: "action primary", "data-offer": "take" }),
    action("×", () => runAndFocusPage("decline"), declining),
  );
}
