// Every program that the page shows or copies is run as it stands: by CPython, by a C++ compiler and in the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../browser/browsers.ts";
import { startSite } from "../browser/site.ts";

const folder = mkdtempSync(join(tmpdir(), "hanoi-programs-"));
const site = await startSite();
const browser = await chromium.launch(chromiumOptions);
after(async () => {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
});

const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
// The other tests of this suite keep the machine busy with their compilers, so only a hang may run out of time.
const timeout = 300_000;
page.setDefaultTimeout(timeout);
const eventually = expect.configure({ timeout });
await page.goto(site.url);
await page.evaluate(() => window.hanoi.ready);

const open = (link) => page.evaluate((query) => window.hanoi.open(query), link);

async function copiedAt(link) {
  await open(link);
  await page.evaluate(() => navigator.clipboard.writeText("").then(() => window.hanoi.command("copy-code")));
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually.poll(copied).not.toBe("");
  return copied();
}

function solution(n, from, to) {
  if (n === 0) return "";
  const spare = "ABC".replace(from, "").replace(to, "");
  return `${solution(n - 1, from, spare)}${from} ${to}\n${solution(n - 1, spare, to)}`;
}

function assertSolves([command, ...values], from, to) {
  for (const n of [0, 1, 2, 3, 4, 5, 10])
    assert.equal(
      execFileSync(command, values, { input: `${n}\n`, encoding: "utf8" }),
      solution(n, from, to),
      `n = ${n}`,
    );
}

const inCPython = (source) => [process.env.HANOI_CPYTHON ?? "python3", "-c", source];

function compiled(source) {
  const program = join(folder, "program");
  const strictly = ["-std=c++11", "-pedantic", "-Wall", "-Wextra", "-Werror"];
  execFileSync(process.env.CXX ?? "c++", [...strictly, "-x", "c++", "-", "-o", program], { input: source });
  return [program];
}

async function assertPassesInEditor(source, puzzle = "") {
  await open(`n=4&${puzzle}`);
  const { review, program } = await page.evaluate(async (text) => {
    await window.hanoi.run(text);
    await window.hanoi.settled();
    return window.hanoi.state();
  }, source);
  assert.deepEqual([review?.verdict, review?.moves, program.error, program.failsFor], ["shortest", "15", null, null]);
}

/** A function that is shown alone is typed over the skeleton's, and the skeleton's call stays. */
async function assertFunctionPasses(lines) {
  const [head, ...body] = lines;
  const source = [head, ...body.map((line) => `    ${line.trim()}`)].join("\n");
  const called = `${source}\nhanoi(int(input()), "A", "C", "B")\n`;
  await assertPassesInEditor(called);
  // Only the page's Python has move built in.
  assertSolves(inCPython(`move = print\n${called}`), "A", "C");
}

/** Gives the code that the scene draws, without its indents. */
async function shownAt(link) {
  await open(`${link}&reveal=0&k=end`);
  const labels = await page.evaluate(async () => {
    const svg = new DOMParser().parseFromString(await (await window.hanoi.export("svg")).text(), "image/svg+xml");
    return [...svg.querySelectorAll("text")].map((label) => ({
      text: label.textContent,
      isCentred: label.getAttribute("text-anchor") === "middle",
    }));
  });
  // The listing is set flush left, and the picture that follows it begins with a centred label.
  const rest = labels.slice(labels.findIndex(({ text }) => /^(def|void|moves) /.test(text)));
  const end = rest.findIndex(({ isCentred }) => isCentred);
  return rest.slice(0, end).map(({ text }) => text);
}

const linesOf = (source) => source.split("\n").flatMap((line) => line.trim() || []);

for (const program of ["recursive", "alternating", "lowest-bit", "third-peg"]) {
  for (const [dialect, from, to] of [
    ["python", "A", "C"],
    ["python", "C", "B"],
    ["cpp", "A", "C"],
    ["cpp", "B", "A"],
  ]) {
    const puzzle = `from=${from}&to=${to}`;
    test(`the copy of ${program} in ${dialect} has the lines on show, and solves ${puzzle}`, async () => {
      const link = `n=3&${puzzle}&scene=code&program=${program}&code=${dialect}`;
      const source = await copiedAt(link);
      const shown = await shownAt(link);
      assert.ok(shown.length >= 5 && linesOf(source).join("\n").includes(shown.join("\n")), shown.join("\n"));
      assertSolves(dialect === "cpp" ? compiled(source) : inCPython(source), from, to);
      if (dialect === "python") await assertPassesInEditor(source, puzzle);
    });
  }
}

test("third-peg is shown whole in Python", async () => {
  const link = "n=3&scene=code&program=third-peg&code=python";
  assert.deepEqual(await shownAt(link), linesOf(await copiedAt(link)));
});

for (const scene of ["code", "stack"]) {
  test(`the recursive function of the ${scene} scene runs in the editor as it is shown`, async () => {
    await assertFunctionPasses(await shownAt(`n=3&scene=${scene}&code=python`));
  });
}

test("the function with blanks runs as it is shown, once they are filled", async () => {
  await open("n=3&mode=check&fill=1121322321");
  const panel = page.locator("[data-panel]");
  await eventually(panel).toContainText("It works for 1 to 16 disks");
  await assertFunctionPasses((await panel.locator("p").allTextContents()).slice(0, 5));
});
