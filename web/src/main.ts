// The last script: starts the core and joins it to the page.
import { type Core, loadCore } from "./core.ts";
import { app } from "./dom.ts";
import { carryOutEffects } from "./effects.ts";
import { addressQuery, darkScheme, reducedMotion } from "./environment.ts";
import { exportFile } from "./exports.ts";
import { listenToKeys } from "./keyboard.ts";
import { csvFile } from "./marking.ts";
import { connectHost } from "./messages.ts";
import { createMirror } from "./mirror.ts";
import { createNotices } from "./notices.ts";
import { createOutput } from "./output.ts";
import { listenToPointers } from "./pointer.ts";
import { createScreen } from "./screen.ts";
import { createSentence } from "./sentence.ts";
import type { Api, Boot } from "./types.ts";
import { createWork } from "./work.ts";

function requireText(value: unknown, what: string): string {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string.`);
  return value;
}

function run(core: Core, boot: Boot): void {
  let frameRequest = 0;
  const work = createWork(core, changed);
  const output = createOutput(core, changed);
  const api: Api = {
    open(query) {
      core.open(requireText(query, "The query"));
      changed();
    },
    command(name) {
      if (!core.command(requireText(name, "The command")))
        throw new RangeError(`There is no command "${name.slice(0, 40)}".`);
      changed();
    },
    lesson(markdown) {
      core.openLessonFile(requireText(markdown, "The lesson"));
      changed();
    },
    async check(text) {
      output.take(requireText(text, "The output"));
      // A short list is read by now, and a later call may replace it before this one resumes.
      if (core.work()) await work.settled();
      const moves = core.checkedMoves();
      changed();
      return moves || null;
    },
    answer(text) {
      core.answer(requireText(text, "The answer"));
      changed();
    },
    async mark(text) {
      const { refused, summary, csv } = core.marks(requireText(text, "The text"));
      if (refused) throw new RangeError(summary);
      return csvFile(csv);
    },
    link: core.link,
    settled: work.settled,
    async export(format, options) {
      // Otherwise it begins at once, so that it is of the state that it was called in.
      if (core.state().searching) await work.settled();
      return exportFile(core, format, options);
    },
    state: core.state,
  };

  const readEnvironment = (): void =>
    core.setEnvironment(navigator.languages.join(), darkScheme.matches, reducedMotion.matches);
  const readAddress = (): void => core.openAddress(addressQuery());
  readEnvironment();
  readAddress();
  const screen = createScreen(core, redraw);
  const mirror = createMirror(core, output.box, changed);
  const notices = createNotices(() => api.command("dismiss"));
  const sentence = createSentence();
  const host = connectHost(api, (showing) => {
    if (showing) screen.revive();
    core.showSlide(showing);
    // The clicker runs the lesson, and goes back to the deck at either end of it.
    if (showing && core.state().lesson) app.focus({ preventScroll: true });
    changed();
  });
  const carryOut = carryOutEffects(core, {
    screen,
    mirror,
    notices,
    sentence,
    work,
    output,
    host,
    command: api.command,
    changed,
    redraw,
  });

  function redraw(): void {
    frameRequest ||= requestAnimationFrame(frame);
  }

  function frame(now: number): void {
    frameRequest = 0;
    try {
      if (screen.draw(now)) redraw();
      carryOut();
      const report = core.mirror();
      mirror.update(report);
      notices.place(report);
      sentence.place(report);
    } catch (error) {
      boot.fail(error);
      throw error;
    }
  }

  function changed(): void {
    carryOut();
    redraw();
  }

  function seek(k: string): void {
    core.seek(k);
    changed();
  }

  const follow = (target: EventTarget, type: string, read: () => void): void =>
    target.addEventListener(type, () => {
      read();
      changed();
    });
  listenToPointers(core, changed, redraw);
  listenToKeys(core, changed);
  follow(window, "popstate", readAddress);
  for (const query of [darkScheme, reducedMotion]) follow(query, "change", readEnvironment);
  follow(document, "fullscreenchange", () => document.fullscreenElement || core.command("stop-presenting"));
  // The clicker's keys are not among these: it should step without bringing the controls back.
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, core.wake, { capture: true });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, screen.revive);

  // At once, since a hidden frame gets no animation frames and must still become ready.
  carryOut();
  cancelAnimationFrame(frameRequest);
  frame(performance.now());
  for (const message of boot.finish(api, seek)) host.receive(message);
}

const boot = window.hanoiBoot as Boot;
delete window.hanoiBoot;
if (!app.querySelector(".failure"))
  loadCore()
    .then((core) => run(core, boot))
    .catch(boot.fail);
