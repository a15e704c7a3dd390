// Carries out what the core's runtime asks of the page. What to do and when is decided there.
import { copyCode } from "./copying.ts";
import { core } from "./core.ts";
import { app, setAttribute, setText } from "./dom.ts";
import { showEditor } from "./editor.ts";
import { addressQuery, pageAddress } from "./environment.ts";
import { showHomework } from "./homework.ts";
import { redraw } from "./loop.ts";
import { showMarking } from "./marking.ts";
import { announce } from "./messages.ts";
import { focus } from "./mirror.ts";
import { showNotices } from "./notices.ts";
import { openOutput } from "./output.ts";
import { say } from "./say.ts";
import { setEmbedded } from "./screen.ts";
import { showSentence } from "./sentence.ts";
import { copyLink, showLicences, showShare } from "./share.ts";
import { showReading, showStatus } from "./speech.ts";
import type { EditorReport, PageReport, ShareReport } from "./types.ts";
import { startWork } from "./work.ts";

const frameStillAfter = 2000;
let timer = 0;
let addressTimer = 0;
let awaitsFullscreen = false;

function writeAddress(query: string): void {
  try {
    if (pageAddress() && addressQuery() !== `?${query}`)
      history.replaceState(history.state, "", `${pageAddress()}?${query}`);
  } catch {
    // A sandboxed frame may not; its links are built from the state all the same.
  }
}

/** A link has no press of its own to ask with, so it waits for the reader's first. */
function enterFullscreen(pressed?: Event): void {
  if (!awaitsFullscreen || !(pressed || navigator.userActivation?.isActive)) return;
  // A frame may be refused it, and an iPhone has none. The large type works without.
  awaitsFullscreen = false;
  document.documentElement.requestFullscreen?.().catch(() => {});
}
for (const type of ["keyup", "pointerup"]) addEventListener(type, enterFullscreen);

const confirmCopy = (copied: boolean): unknown => copied && core.command("copied");

const handlers = {
  page(page: PageReport): void {
    setAttribute(document.documentElement, "lang", page.language);
    setAttribute(document.documentElement, "data-theme", page.theme);
    const colours = Object.entries(page.colours).map(([name, digits]) => `--${name}:#${digits}`);
    setAttribute(document.documentElement, "style", `color-scheme:${page.theme};${colours.join(";")}`);
    document.title = say("Tower of Hanoi");
    setText(app.querySelector("h1") as Element, document.title);
    app.classList.toggle("embed", page.embed);
    app.classList.toggle("resting", page.resting);
    setEmbedded(page.embed);
    showNotices(page.notices);
    showSentence(page.sentence, page.stale);
  },
  fullscreen(wanted: boolean): void {
    awaitsFullscreen = wanted;
    if (wanted) enterFullscreen();
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  },
  working: (runs: boolean): unknown => runs && startWork(),
  address(query: string): void {
    clearTimeout(addressTimer);
    // Safari limits these writes for the whole tab, the host's own included, so a frame waits until it is still.
    if (parent === window) writeAddress(query);
    else addressTimer = window.setTimeout(writeAddress, frameStillAfter, query);
  },
  status: showStatus,
  reading: showReading,
  announce,
  redraw,
  /** In so many milliseconds it has more to ask. */
  timer(delay: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(carryOut, delay);
  },

  // Commands, by their names.
  share: showShare,
  licences: showLicences,
  "copy-link": (report: ShareReport): unknown => copyLink(report).then(confirmCopy),
  "full-page"(report: ShareReport): void {
    // A sandbox may forbid new windows; the link can still be copied or scanned.
    if (!pageAddress() || !window.open(report.snippets.link, "_blank")) showShare(report);
  },
  "copy-code": (program: string): unknown => copyCode(program).then(confirmCopy),
  "edit-lesson": (report: EditorReport): void => showEditor(report, false),
  "add-step": (report: EditorReport): void => showEditor(report, true),
  "open-output": openOutput,
  "set-homework": showHomework,
  "mark-homework": showMarking,
  goto: (): void => focus("goto"),
};

export function carryOut(): void {
  for (const { kind, value } of core.takeEffects<keyof typeof handlers>(performance.now())) handlers[kind](value);
}
