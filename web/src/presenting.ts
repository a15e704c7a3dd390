// Fullscreen, and the timer that lets the controls fade.
import { app } from "./dom.ts";

const restAfter = 2500;

/** Returns a function to call with whether the state is presenting. */
export function followPresenting(command: (name: string) => void): (presenting: boolean) => void {
  let presenting = false;
  let timer = 0;

  function wake(): void {
    clearTimeout(timer);
    if (app.classList.contains("resting")) {
      app.classList.remove("resting");
      command("wake");
    }
    if (!presenting) return;
    timer = window.setTimeout(() => {
      // A control that has the keyboard stays in sight.
      if (document.activeElement?.matches("[data-control]:focus-visible")) return;
      app.classList.add("resting");
      command("rest");
    }, restAfter);
  }

  // The clicker's keys are not among these: it should step without bringing the controls back.
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || command("stop-presenting"));

  return (value) => {
    if (value === presenting) return;
    presenting = value;
    // A frame may be refused fullscreen, and an iPhone has none. The large type works without it.
    if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    wake();
  };
}
