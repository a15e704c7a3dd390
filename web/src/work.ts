// Gives the core's searching and reading their time, in slices short enough for the page to keep answering.
import { core } from "./core.ts";
import { nextTask } from "./dom.ts";
import { changed } from "./loop.ts";

// Short, since on two cores with no GPU the rasteriser can stretch one several times over.
const slice = 4;
const progressGap = 200;

let running: Promise<void> | undefined;

async function run(): Promise<void> {
  for (let shown = performance.now(), more = true; more; ) {
    await nextTask();
    const start = performance.now();
    do more = core.work();
    while (more && performance.now() - start < slice);
    if (more && start - shown < progressGap) continue;
    // Showing the result is a task of its own. New work may have come in between.
    await nextTask();
    more ||= core.work();
    if (!more) running = undefined;
    shown = start;
    changed();
  }
}

export function startWork(): void {
  running ??= run();
}

export async function settled(): Promise<void> {
  while (running) await running;
}
