/** Runs `work` at once if it has not run for `gap` milliseconds; otherwise once, when that time is up. */
export function throttled(work: () => void): (gap: number) => void {
  let last = Number.NEGATIVE_INFINITY;
  let timer = 0;
  const run = (): void => {
    last = performance.now();
    work();
  };
  return (gap) => {
    clearTimeout(timer);
    const wait = last + gap - performance.now();
    if (wait <= 0) run();
    else timer = window.setTimeout(run, wait);
  };
}
