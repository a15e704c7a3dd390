// Carries out what the core's runtime asks of the page. What to do and when is decided there.

import { copyCode } from "./copying.ts";
import type { Core } from "./core.ts";
import { app, setAttribute, setText } from "./dom.ts";
import { showEditor } from "./editor.ts";
import { addressQuery, pageAddress } from "./environment.ts";
import { showHomework } from "./homework.ts";
import { showMarking } from "./marking.ts";
import type { Host } from "./messages.ts";
import type { Mirror } from "./mirror.ts";
import type { Notices } from "./notices.ts";
import type { Output } from "./output.ts";
import type { Screen } from "./screen.ts";
import type { Sentence } from "./sentence.ts";
import { copyLink, showLicences, showShare } from "./share.ts";
import { createSpeech } from "./speech.ts";
import type { Effects } from "./types.ts";
import type { Work } from "./work.ts";

export interface Parts {
  screen: Screen;
  mirror: Mirror;
  notices: Notices;
  sentence: Sentence;
  work: Work;
  output: Output;
  host: Host;
  command(name: string): void;
  changed(): void;
  redraw(): void;
}

const frameStillAfter = 2000;

function writeAddress(query: string): void {
  try {
    if (pageAddress() && addressQuery() !== `?${query}`)
      history.replaceState(history.state, "", `${pageAddress()}?${query}`);
  } catch {
    // A sandboxed frame may not; its links are built from the state all the same.
  }
}

/** Returns a function to call after each change. */
export function carryOutEffects(
  core: Core,
  { screen, mirror, notices, sentence, work, output, host, command, changed, redraw }: Parts,
): () => void {
  let timer = 0;
  let addressTimer = 0;
  let awaitsFullscreen = false;

  /** A link has no press of its own to ask with, so it waits for the reader's first. */
  function enterFullscreen(pressed?: Event): void {
    if (!awaitsFullscreen || !(pressed || navigator.userActivation?.isActive)) return;
    // A frame may be refused it, and an iPhone has none. The large type works without.
    awaitsFullscreen = false;
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
  for (const type of ["keyup", "pointerup"]) addEventListener(type, enterFullscreen);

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
      sentence.show(page.sentence, page.stale);
    },
    fullscreen(wanted) {
      awaitsFullscreen = wanted;
      if (wanted) enterFullscreen();
      else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    },
    working: (runs) => runs && work.start(),
    "open-output": output.open,
    address(query) {
      clearTimeout(addressTimer);
      // Safari limits these writes for the whole tab, the host's own included, so a frame waits until it is still.
      if (parent === window) writeAddress(query);
      else addressTimer = window.setTimeout(writeAddress, frameStillAfter, query);
    },
    announce: ({ state, link }) => host.announce(state, link),
    share: (report) => showShare(core, report, command),
    licences: showLicences,
    "copy-link": (report) => copyLink(core, report, command).then((copied) => copied && command("copied")),
    "full-page"(report) {
      const opened = pageAddress() && window.open(report.snippets.link, "_blank");
      // A sandbox may forbid new windows; the link can still be copied or scanned.
      if (!opened) showShare(core, report, command);
    },
    "copy-code": (report) => copyCode(report).then((copied) => copied && command("copied")),
    editor: (report) => showEditor(core, report, changed),
    "set-homework": (report) => showHomework(core, report),
    "mark-homework": (report) => showMarking(core, report, changed),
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
