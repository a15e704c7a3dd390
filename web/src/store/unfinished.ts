// A browser drops a write that the database has not begun when the tab closes. While the page is hidden, and so may be
// closing, such a write also stands in localStorage, which takes it at once. The next page to read finishes it.

const prefix = "hanoi-unfinished:";
const writing = new Map<string, unknown>();

/** A storage that is blocked or full throws, and then the write has only the database to rely on. */
function tryStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function noteIfHidden(key: string): void {
  if (!document.hidden) return;
  // A removal is noted as null, which only takes the place of an earlier note.
  tryStorage((storage) => storage.setItem(prefix + key, JSON.stringify(writing.get(key) ?? null)));
}

document.addEventListener("visibilitychange", () => {
  for (const key of writing.keys()) noteIfHidden(key);
});

export function beginWrite(key: string, value: unknown): void {
  writing.set(key, value);
  noteIfHidden(key);
}

/** Does nothing if this page has begun to write another value under the key since. */
export function endWrite(key: string, value: unknown): void {
  if (writing.has(key) && writing.get(key) !== value) return;
  writing.delete(key);
  tryStorage((storage) => storage.removeItem(prefix + key));
}

/** Gives the writes that any tab has noted, by key. */
export function unfinishedWrites(): [key: string, value: unknown][] {
  const notes = tryStorage((storage) => Object.keys(storage).filter((name) => name.startsWith(prefix))) ?? [];
  return notes.map((name) => [name.slice(prefix.length), tryStorage((storage) => JSON.parse(storage[name]))]);
}

export function forgetUnfinishedWrites(): void {
  writing.clear();
  for (const [key] of unfinishedWrites()) endWrite(key, undefined);
}
