// The browser's IndexedDB holds the store's entries. Unlike localStorage, Moodle does not clear it at every login.
import { clear, createStore, entries, getMany, promisifyRequest, update } from "idb-keyval";
import { beginWrite, endWrite, forgetUnfinishedWrites, unfinishedWrites } from "./unfinished.ts";

export interface Entry {
  savedAt: number;
  value: string;
  /** This names the tab that wrote the entry. */
  writer: string;
}

const database = createStore("hanoi", "kept");

export function isEntry(found: unknown): found is Entry {
  const { savedAt, value } = (found ?? {}) as Partial<Entry>;
  return Number.isFinite(savedAt) && typeof value === "string";
}

/** The write may have arrived after all, and its item may have changed since, so the newer entry stays. */
async function finishWrite(key: string, noted: unknown): Promise<void> {
  if (isEntry(noted)) {
    const newer = (found: unknown): unknown =>
      isEntry(found) && found.savedAt < noted.savedAt ? noted : (found ?? noted);
    await update(key, newer, database);
  }
  endWrite(key, noted);
}

/** Gives what stands under these keys or, with none named, under every key. */
export async function readEntries(keys?: string[]): Promise<Map<string, unknown>> {
  if (!keys) {
    await Promise.allSettled(unfinishedWrites().map(([key, noted]) => finishWrite(key, noted)));
    return new Map(await entries<string, unknown>(database));
  }
  const found = await getMany(keys, database);
  return new Map(keys.map((key, index) => [key, found[index]]));
}

/** Writes a value or, for none, removes the key. Gives what stood there before. */
export async function exchange(key: string, value: unknown): Promise<unknown> {
  beginWrite(key, value);
  return database("readwrite", async (table) => {
    const before = table.get(key);
    if (value === undefined) table.delete(key);
    else table.put(value, key);
    // Otherwise the browser would wait for one more word from the page, which may have been closed by then.
    table.transaction.commit();
    await promisifyRequest(table.transaction);
    return before.result;
  }).finally(() => endWrite(key, value));
}

export async function clearEntries(): Promise<void> {
  forgetUnfinishedWrites();
  await clear(database);
}
