// The last script: starts the core and joins it to the page.
import { api } from "./api.ts";
import { core, loadCore } from "./core.ts";
import { app } from "./dom.ts";
import { carryOut } from "./effects.ts";
import { addressQuery, darkScheme, reducedMotion } from "./environment.ts";
import { listenToKeys } from "./keyboard.ts";
import { redraw, startLoop } from "./loop.ts";
import { receive } from "./messages.ts";
import * as mirror from "./mirror.ts";
import * as notices from "./notices.ts";
import { listenForOutput } from "./output.ts";
import { listenToPointers } from "./pointer.ts";
import * as screen from "./screen.ts";
import * as sentence from "./sentence.ts";
import * as speech from "./speech.ts";
import type { Boot } from "./types.ts";

const boot = window.hanoiBoot as Boot;
delete window.hanoiBoot;

function draw(now: number): void {
  try {
    if (screen.draw(now)) redraw();
    carryOut();
    const report = core.mirror();
    for (const part of [mirror, notices, sentence]) part.layOut(report);
  } catch (error) {
    boot.fail(error);
    throw error;
  }
}

function run(): void {
  const readEnvironment = (): void =>
    core.setEnvironment(navigator.languages.join(), darkScheme.matches, reducedMotion.matches);
  const readAddress = (): void => core.openAddress(addressQuery());
  readEnvironment();
  readAddress();
  app.append(mirror.layer, notices.area, sentence.area, ...speech.parts);
  // Among the controls, since an open sheet hides everything else from a screen reader.
  mirror.layer.append(speech.panel);
  screen.watch();
  listenToPointers();
  listenToKeys();
  listenForOutput();
  addEventListener("message", receive);
  addEventListener("popstate", readAddress);
  for (const query of [darkScheme, reducedMotion]) query.addEventListener("change", readEnvironment);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || core.command("stop-presenting"));
  // The clicker's keys are not among these: it should step without bringing the controls back.
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, core.wake, { capture: true });
  startLoop(carryOut, draw);
  for (const message of boot.finish(api, core.seek)) receive(message);
}

if (!app.querySelector(".failure")) loadCore().then(run).catch(boot.fail);
