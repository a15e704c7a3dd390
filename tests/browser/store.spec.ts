import { blockStorage, databaseOf, fillStorage, limitStorage, storedKeys, storeTab } from "./keeping.ts";
import { expect, test } from "./support.ts";

const values = (page) => page.evaluate(() => window.store.keptUnder("pasted-results").map(({ value }) => value));
const keep = (page, id, value) => page.evaluate((item) => window.store.keep("pasted-results", ...item), [id, value]);
const hasProblem = (page, problem) =>
  expect.poll(() => page.evaluate(() => window.store.storageProblem())).toBe(problem);

async function reopen(page) {
  await page.reload();
  await page.evaluate(() => window.opened);
}

test("items keep their order, and what cannot be read is left alone until all is forgotten", async ({
  context,
  site,
}) => {
  const page = await storeTab(context, site);
  const foreign = { "3:pasted-results:later": { savedAt: 1, value: "x" }, "2:pasted-results:cut": "{vers" };
  await databaseOf(page, foreign);
  await reopen(page);
  await page.evaluate(() => {
    Object.assign(sessionStorage, { neighbour: "1", "hanoi:entries": "[]" });
    for (const id of ["z", "later", "cut", "a"]) window.store.keep("pasted-results", id, id);
    window.store.forget("pasted-results", "cut");
  });
  await expect
    .poll(async () => Object.values(await databaseOf(page)))
    .toEqual(expect.arrayContaining(Object.values(foreign)));
  await reopen(page);
  expect(await values(page)).toEqual(["z", "later", "a"]);
  await page.evaluate(() => window.store.forgetEverything());
  expect(await storedKeys(page)).toEqual([]);
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(["neighbour"]);
});

test("what a full or blocked storage refuses lasts as long as the page", async ({ context, site }) => {
  const page = await storeTab(context, site);
  await fillStorage(page);
  await keep(page, "first", "x".repeat(500));
  await keep(page, "second", "Waits");
  await hasProblem(page, "full");
  await limitStorage(page);
  await page.evaluate(() => window.store.forget("pasted-results", "first"));
  await hasProblem(page, undefined);
  await reopen(page);
  expect(await values(page)).toEqual(["Waits"]);

  await blockStorage(page);
  await reopen(page);
  await keep(page, "third", "In memory");
  await hasProblem(page, "blocked");
  expect(await values(page)).toEqual(["In memory"]);
});

test("a write keeps what another tab has stored under its id, though it has not heard of that", async ({
  context,
  site,
}) => {
  const page = await storeTab(context, site);
  await keep(page, "same", "First");
  await databaseOf(page, { "2:pasted-results:same": { savedAt: 5, value: "Theirs", writer: "other" } });
  await keep(page, "same", "Mine");
  await expect.poll(() => values(page)).toEqual(["Mine", "Theirs"]);
});

test("what is kept as the page is left is there on the next visit", async ({ context, site }) => {
  const page = await storeTab(context, site);
  await page.evaluate(() => addEventListener("pagehide", () => window.store.keep("pasted-results", "last", "Last")));
  await page.close({ runBeforeUnload: true });
  await expect.poll(async () => values(await storeTab(context, site))).toEqual(["Last"]);
});

/** Keeps the database busy, so that other tabs' writes wait, until the function that it gives is called. */
async function occupyDatabase(page) {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        window.isOccupying = true;
        indexedDB.open("hanoi").onsuccess = ({ target }) => {
          const table = target.result.transaction("kept", "readwrite").objectStore("kept");
          table.count().onsuccess = function readAgain() {
            resolve();
            if (window.isOccupying) table.count().onsuccess = readAgain;
          };
        };
      }),
  );
  return () => page.evaluate(() => Object.assign(window, { isOccupying: false }).isOccupying);
}

/** Keeps one item just before the tab is closed and one as it closes, while the database can take neither. */
async function closeWhileDatabaseIsBusy(context, site, other) {
  const page = await storeTab(context, site);
  const release = await occupyDatabase(other);
  await keep(page, "before", "Before");
  await page.evaluate(() => addEventListener("pagehide", () => window.store.keep("pasted-results", "last", "Last")));
  // The lock tells the other tab when the browser has let go of all that this one held.
  await page.evaluate(() => new Promise((held) => navigator.locks.request("tab", () => new Promise(() => held()))));
  await page.close();
  await other.evaluate(() => navigator.locks.request("tab", () => {}));
  await expect.poll(() => other.evaluate(() => localStorage.length)).toBe(2);
  await release();
}

test("what a busy database had not taken when the tab closed is there on the next visit", async ({ context, site }) => {
  const other = await storeTab(context, site);
  await closeWhileDatabaseIsBusy(context, site, other);
  await reopen(other);
  await expect.poll(() => values(other)).toEqual(["Before", "Last"]);
  await expect.poll(() => other.evaluate(() => localStorage.length)).toBe(0);
});

test("a closed tab's last write does not undo what was changed or forgotten since", async ({ context, site }) => {
  const other = await storeTab(context, site);
  await closeWhileDatabaseIsBusy(context, site, other);
  await databaseOf(other, { "2:pasted-results:before": { savedAt: Date.now() + 1, value: "Later", writer: "other" } });
  await reopen(other);
  await expect.poll(() => values(other)).toEqual(["Last", "Later"]);

  await closeWhileDatabaseIsBusy(context, site, other);
  await other.evaluate(() => window.store.forgetEverything());
  expect(await other.evaluate(() => localStorage.length)).toBe(0);
  expect(await storedKeys(other)).toEqual([]);
});
