// Keeps the address bar in step with the state, and the state with an edited address.
import { addressQuery } from "./environment.ts";
import { throttled } from "./throttle.ts";

// Chromium drops quick calls of replaceState, and Safari throws after 100 in 30 seconds.
const gapBetweenWrites = 500;

export function pageAddress(): string {
  return location.href.replace(/[?#].*$/s, "");
}

/**
 * Returns a function to call with each new query. `open` returns the query that needs no writing:
 * a link with a bad value stays as it was typed, to be mended, until the reader moves on.
 */
export function followAddress(open: (query: string) => string | undefined): (query: string) => void {
  let wanted: string | undefined;
  const write = throttled(() => {
    if (wanted === undefined || addressQuery() === `?${wanted}` || wanted === spared) return;
    try {
      history.replaceState(history.state, "", `${pageAddress()}?${wanted}`);
    } catch {
      // A sandboxed frame may not; its links are built from the state all the same.
    }
  });
  let spared = open(addressQuery());
  addEventListener("popstate", () => {
    wanted = undefined;
    spared = open(addressQuery());
  });
  return (query) => {
    if (query === wanted) return;
    wanted = query;
    if (query !== spared) spared = undefined;
    write(gapBetweenWrites);
  };
}
