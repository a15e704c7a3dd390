// What the browser says about its reader.

export const darkScheme: MediaQueryList = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");
export const coarsePointer: MediaQueryList = matchMedia("(pointer: coarse)");

export function prefersRussian(): boolean {
  return /^ru/i.test(navigator.languages.find((language) => /^(en|ru)\b/i.test(language)) ?? "");
}

/** Far past what the core accepts, so it still refuses a long text, but never has to copy a huge one. */
export function bounded(text: string): string {
  return text.slice(0, 20_000).replaceAll("\0", "\uFFFD");
}

export function addressQuery(): string {
  return bounded(location.search + location.hash);
}
