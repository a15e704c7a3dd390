// Carries out what the core's runtime asks of the page. What to do and when is decided there.
import type { Core } from "./core.ts";
import { app, setAttribute, setText } from "./dom.ts";
import { addressQuery, pageAddress } from "./environment.ts";
import type { Host } from "./messages.ts";
import type { Mirror } from "./mirror.ts";
import type { Notices } from "./notices.ts";
import type { Screen } from "./screen.ts";
import { copyLink, showLicences, showShare } from "./share.ts";
import { createSpeech } from "./speech.ts";
import type { Effects } from "./types.ts";

export interface Parts {
  screen: Screen;
  mirror: Mirror;
  notices: Notices;
  host: Host;
  command(name: string): void;
  redraw(): void;
}

/** Returns a function to call after each change. */
export function carryOutEffects(core: Core, { screen, mirror, notices, host, command, redraw }: Parts): () => void {
  let timer = 0;
  const handlers: { [Kind in keyof Effects]: (value: Effects[Kind]) => void } = {
    ...createSpeech(),
    page(page) {
      document.title = page.title;
      setText(app.querySelector("h1") as Element, page.title);
      setAttribute(document.documentElement, "lang", page.language);
      setAttribute(document.documentElement, "data-theme", page.theme);
      app.classList.toggle("embed", page.embed);
      app.classList.toggle("resting", page.resting);
      screen.setEmbedded(page.embed);
      notices.show(page.notices, page.dismiss);
    },
    fullscreen(wanted) {
      // A frame may be refused it, and an iPhone has none. The large type works without.
      if (wanted) document.documentElement.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    },
    address(query) {
      try {
        if (addressQuery() !== `?${query}`) history.replaceState(history.state, "", `${pageAddress()}?${query}`);
      } catch {
        // A sandboxed frame may not; its links are built from the state all the same.
      }
    },
    announce: ({ state, link }) => host.announce(state, link),
    share: (report) => showShare(core, report),
    licences: showLicences,
    "copy-link": (report) => copyLink(core, report).then((copied) => copied && command("copied")),
    "full-page"(report) {
      const opened = window.open(report.snippets.link, "_blank");
      if (opened) opened.opener = null;
      // A sandbox may forbid new windows; the link can still be copied or scanned.
      else showShare(core, report);
    },
    goto: () => mirror.focus("goto"),
    redraw,
    wake(delay) {
      clearTimeout(timer);
      timer = window.setTimeout(carryOut, delay);
    },
  };

  function carryOut(): void {
    for (const [kind, value] of core.takeEffects(performance.now())) handlers[kind](value as never);
  }
  return carryOut;
}
