// The last script: starts the core and joins it to the page.
import { followAddress, pageAddress } from "./address.ts";
import { type Core, loadCore } from "./core.ts";
import { app, setAttribute, setText } from "./dom.ts";
import { addressQuery, darkScheme, prefersRussian, reducedMotion } from "./environment.ts";
import { exportFile } from "./exports.ts";
import { listenToKeys } from "./keyboard.ts";
import { connectHost } from "./messages.ts";
import { createMirror } from "./mirror.ts";
import { createNotices } from "./notices.ts";
import { listenToPointers } from "./pointer.ts";
import { followPresenting } from "./presenting.ts";
import { createScreen } from "./screen.ts";
import { copyLink, showLicences, showShare } from "./share.ts";
import { createSpeech } from "./speech.ts";
import type { Api, Boot } from "./types.ts";

function requireText(value: unknown, what: string): string {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string.`);
  return value;
}

function run(core: Core, boot: Boot): void {
  const openedWith = addressQuery();
  let frameRequest = 0;
  let lastFrameAt: number | undefined;
  let announced = "";
  let untouched = true;

  const api: Api = {
    open(query) {
      core.open(requireText(query, "The query"));
      untouched = false;
      changed();
    },
    command(name) {
      if (!core.command(requireText(name, "The command")))
        throw new RangeError(`There is no command "${name.slice(0, 40)}".`);
      untouched = false;
      changed();
    },
    link: () => `${pageAddress()}?${core.page().query}`,
    export: (format, options) => exportFile(core, format, options),
    state: core.state,
  };

  const readEnvironment = (): void => core.setEnvironment(prefersRussian(), darkScheme.matches, reducedMotion.matches);
  readEnvironment();
  const writeAddress = followAddress((query) => {
    core.open(query);
    redraw();
    return core.state().notices.length > 0 ? core.page().query : undefined;
  });
  const screen = createScreen(core, redraw);
  const mirror = createMirror(core, changed);
  const notices = createNotices(() => api.command("dismiss"));
  const speak = createSpeech(core);
  const setPresenting = followPresenting(api.command);
  const host = connectHost(api, (showing) => {
    // A deck may have loaded the frame long before its slide, and says nothing until then.
    if (showing && untouched) core.open(openedWith);
    untouched = false;
    if (showing) screen.revive();
    api.command(showing ? "resume" : "suspend");
  });

  function redraw(): void {
    frameRequest ||= requestAnimationFrame(frame);
  }

  function frame(now: number): void {
    frameRequest = 0;
    try {
      const visible = screen.visible();
      const unsettled = screen.draw(visible ? (now - (lastFrameAt ?? now - 16)) / 1000 : 0);
      const report = core.mirror();
      mirror.update(report, publish());
      notices.place(report.notices);
      lastFrameAt = unsettled && visible ? now : undefined;
      if (lastFrameAt !== undefined) redraw();
    } catch (error) {
      boot.fail(error);
      throw error;
    }
  }

  /** Brings the document up to date with the state. Says whether it is playing. */
  function publish(): boolean {
    const page = core.page();
    const state = core.state();
    if (document.title !== page.title) document.title = page.title;
    setText(app.querySelector("h1") as Element, page.title);
    setAttribute(document.documentElement, "lang", page.language);
    setAttribute(document.documentElement, "data-theme", page.theme);
    app.classList.toggle("embed", page.embed);
    screen.setEmbedded(page.embed);
    notices.show(state.notices, page.dismiss);
    writeAddress(page.query);
    speak(state.playing);
    setPresenting(page.presenting);
    const summary = [page.query, state.playing, ...state.notices].join();
    if (summary !== announced)
      host.announce(announced ? "hanoi:change" : "hanoi:ready", state, `${pageAddress()}?${page.query}`);
    announced = summary;
    return state.playing;
  }

  function changed(): void {
    publish();
    redraw();
    const request = core.takeRequest();
    if (request === "share") {
      showShare(core);
      // The link keeps play=1, and the figures must show the move that it names.
      api.command("pause");
    }
    if (request === "licences") showLicences(core);
    if (request === "copy-link") copyLink(core).then((copied) => copied && api.command("copied"));
    if (request === "goto") mirror.focus("goto");
    if (request === "full-page") openFullPage(core.share(pageAddress()).snippets.link);
  }

  function openFullPage(link: string): void {
    const opened = window.open(link, "_blank");
    if (opened) opened.opener = null;
    // A sandbox may forbid new windows; the link can still be copied or scanned.
    else showShare(core);
  }

  listenToPointers(core, changed, redraw);
  listenToKeys(core, changed);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      untouched = false;
      screen.revive();
    });
  }
  for (const query of [darkScheme, reducedMotion]) {
    query.addEventListener("change", () => {
      readEnvironment();
      changed();
    });
  }

  // At once, since a hidden frame gets no animation frames and must still become ready.
  screen.setEmbedded(core.page().embed);
  cancelAnimationFrame(frameRequest);
  frame(performance.now());
  boot.finish(api);
  for (const message of boot.takeOver()) host.receive(message);
}

const boot = window.hanoiBoot as Boot;
delete window.hanoiBoot;
loadCore()
  .then((core) => run(core, boot))
  .catch(boot.fail);
