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
  const heading = element("small", {}, `${origin}. `, element("u", { "aria-hidden": "true" }, say("See all")));
  // Only the newest work is offered, so a button that lies over its words leads to the rest.
  const lister = action("", () => core.command("kept-work"), { class: "cover", "aria-label": say("See all") });
  const label = offer.undoes ? say("Bring it back") : say("Continue");
  const declining = { class: "close", "aria-label": say("Not now"), title: say("Not now"), "data-offer": "decline" };
  area.append(
    element("div", { title: offer.words }, element("p", {}, heading, offer.words), lister),
    action(label, () => runAndFocusPage("continue"), { class: "action primary", "data-offer": "take" }),
    action("×", () => runAndFocusPage("decline"), declining),
  );
}
