// Measures each target beside its baseline. docs/performance.md has the method and the latest figures.
import { cpus } from "node:os";
import { budgets, gzippedSizes } from "./budgets.ts";
import { measureClassList } from "./class-list.ts";
import { measureCommand } from "./command.ts";
import { measureExercises } from "./exercises.ts";
import { measureFigures } from "./figures.ts";
import { measureKeptWork } from "./kept.ts";
import {
  browser,
  cases,
  dragSteps,
  emptyPage,
  frameTimes,
  median,
  memoryOf,
  nativeRuns,
  opened,
  rateOf,
  report,
  site,
  slowLoad,
} from "./measuring.ts";
import { measurePython } from "./python.ts";

async function timeMarking(count) {
  const page = await opened("n=3");
  const resultsOf = (length) =>
    Array.from({ length }, (_, student) => {
      window.hanoi.open(
        `homework=move-position-when-count-solve-program&n=6&seed=1&name=Студент+${student}&answers=1AB-ABCABC-never-40-${"ABBCCA".repeat(10)}-${"ACABCB".repeat(21)}`,
      );
      return `Here is mine: ${window.hanoi.link()}`;
    }).join("\n");
  const text = await page.evaluate(resultsOf, count);
  await page.evaluate(() => window.hanoi.open(""));
  await page.evaluate(() => window.hanoi.command("mark-homework"));
  const measured = await page.evaluate(
    async ([results, rows]) => {
      const start = performance.now();
      const shares = new Set();
      const box = document.querySelector("#marking-results");
      Object.assign(box, { value: results }).dispatchEvent(new Event("input"));
      await new Promise((done) => window.probe.request(() => setTimeout(done)));
      let longestGap = 0;
      while (document.querySelectorAll("dialog tbody tr").length < rows) {
        const before = performance.now();
        shares.add(document.querySelector("dialog progress")?.value ?? 0);
        await new Promise((done) => window.probe.request(() => setTimeout(done)));
        longestGap = Math.max(longestGap, performance.now() - before);
      }
      await new Promise((done) => window.probe.request(() => setTimeout(done)));
      return { time: performance.now() - start, longestGap, shown: shares.size };
    },
    [text, count],
  );
  const summary = await page.locator("dialog [role=status]").textContent();
  await page.close();
  const all = count.toLocaleString("en");
  return { ...measured, isWhole: summary.includes(`${all} of ${all}`) };
}

const benchmarks = {
  size() {
    const reportSize = (what, bytes, budget) =>
      report(what, `${(bytes / 1000).toFixed(0)} KB (at most ${budget / 1000})`, bytes <= budget);
    const { file, untilReady } = gzippedSizes();
    reportSize("the file, gzipped", file, budgets.file);
    reportSize("until the page is ready, gzipped", untilReady, budgets.untilReady);
  },

  solver() {
    const runs = nativeRuns("solver_bench");
    const time = (name) => runs.find((run) => run.name === name).cpu_time;
    const ratio = time("recursion/20") / time("formula/20");
    report(
      "middle of 20 disks",
      `${time("formula/20").toFixed(1)} ns against ${(time("recursion/20") / 1000).toFixed(0)} µs by recursion, ${ratio.toFixed(0)} times faster`,
      ratio >= 10_000,
    );
    const costs = [8, 16, 32, 64].map((n) => time(`formula/${n}`));
    report(
      "8, 16, 32 and 64 disks",
      `${costs.map((cost) => cost.toFixed(1)).join(", ")} ns`,
      costs[3] <= costs[0] * 8 * 1.25,
    );
    const allocations = runs.reduce((sum, run) => sum + run.allocations, 0);
    report("allocations", allocations, allocations === 0);
  },

  async search() {
    const runs = nativeRuns("search_bench");
    for (const [index, rules] of ["any", "adjacent", "cyclic"].entries()) {
      const [plain, ours] = ["hashMapSearch", "tableSearch"].map((name) =>
        runs.find((run) => run.name === `${name}/${index}`),
      );
      const ratio = plain.cpu_time / ours.cpu_time;
      report(
        `search of 4^10 positions, rules=${rules}`,
        `${(ours.cpu_time / 1e6).toFixed(0)} ms against ${(plain.cpu_time / 1e6).toFixed(0)} ms with a hash map, ${ratio.toFixed(1)} times faster`,
        ratio >= 10 && plain.distance === ours.distance,
      );
    }
    for (const query of [
      "n=12&pegs=4", // The baseline: it needs no search.
      "n=10&pegs=4&rules=adjacent",
      "pegs=4&goal=DCBDCBDCBDCB",
      "n=12&pegs=4&rules=cyclic",
      "pegs=16&goal=PONMLK",
    ]) {
      const page = await opened("n=3");
      await page.waitForTimeout(1000);
      const { time, longest, wait, memory } = await page.evaluate(async (link) => {
        // The browser reports the scripts in frames of 50 ms or more. A timer also sees the waits for the rasteriser.
        const slow = [];
        new PerformanceObserver((list) => slow.push(...list.getEntries())).observe({ type: "long-animation-frame" });
        await new Promise((done) => setTimeout(done));
        const start = performance.now();
        const ticks = [start];
        setInterval(() => ticks.push(performance.now()), 4);
        window.hanoi.open(link);
        await window.hanoi.settled();
        await new Promise(window.probe.request);
        const end = performance.now();
        await new Promise((done) => setTimeout(done, 200));
        return {
          time: end - start,
          longest: Math.max(0, ...slow.flatMap((frame) => frame.scripts.map((script) => script.duration))),
          wait: Math.max(...ticks.slice(1).map((tick, index) => tick - ticks[index])),
          memory: window.memory.buffer.byteLength / 2 ** 20,
        };
      }, query);
      report(
        `search in the page, ${query}`,
        `${time.toFixed(0)} ms, ${memory.toFixed(0)} MiB, the longest script ${longest ? longest.toFixed(0) : "under 50"} ms, the longest wait with drawing ${wait.toFixed(0)} ms`,
        longest <= 50 && memory <= 64 && (time < 1000 || !query.startsWith("n=10")),
      );
      await page.close();
    }
  },

  async check() {
    const times = [];
    // The last is the limit: 20 disks' lines, in nearly 64 MB.
    for (const lines of [10_486, 104_858, 1_048_575]) {
      const page = await opened("n=3");
      const { time, bytes, memory, moves } = await page.evaluate(async (count) => {
        const text = Array.from({ length: count }, (_, index) => {
          const k = index + 1;
          const [from, to] = [(k & (k - 1)) % 3, ((k | (k - 1)) + 1) % 3].map((peg) => "ACB"[peg]);
          return `Step ${k}: move the disk ${32 - Math.clz32(k & -k)} from rod ${from} over to the rod ${to} now.\n`;
        }).join("");
        const start = performance.now();
        const read = await window.hanoi.check(text);
        await new Promise(window.probe.request);
        return {
          time: performance.now() - start,
          bytes: text.length,
          memory: window.memory.buffer.byteLength,
          moves: read.length / 2,
        };
      }, lines);
      const growth = time / (times.at(-1) ?? time);
      times.push(time);
      report(
        `check, ${lines} lines`,
        `${(bytes / 1e6).toFixed(1)} MB in ${time.toFixed(0)} ms and ${(memory / 2 ** 20).toFixed(0)} MiB`,
        moves === lines && time <= 5000 && growth <= 13,
      );
      if (lines > 1e6) {
        const drag = async () =>
          median(await dragSteps(page, await page.locator("[data-control=timeline]").boundingBox()));
        const list = await drag();
        await page.evaluate(() => window.hanoi.open("n=20&panel=moves"));
        const solution = await drag();
        report(
          "a drag step along it",
          `${list.toFixed(0)} ms against ${solution.toFixed(0)} ms along the solution`,
          list <= 1.25 * solution,
        );
      }
      await page.close();
    }
  },

  command: measureCommand,
  python: measurePython,
  exercises: measureExercises,
  kept: measureKeptWork,
  figures: measureFigures,
  list: measureClassList,

  async marking() {
    const thousand = await timeMarking(1000);
    const took = ({ time }) => `${time.toFixed(0)} ms`;
    report(
      "1,000 results, from the paste to the painted table",
      took(thousand),
      thousand.time <= 1500 && thousand.isWhole,
    );
    const most = await timeMarking(10_000);
    report(
      "10,000 results, and the longest wait for a frame after the paste",
      `${took(most)}; ${most.longestGap.toFixed(0)} ms; ${most.shown} states of progress shown`,
      most.longestGap <= 500 && most.shown > 1 && most.isWhole,
    );
  },

  async picture() {
    const [empty, poster, answered, ready] = [[], [], [], []];
    for (let run = 0; run < 7; run++) {
      empty.push((await slowLoad(site.serve("<!doctype html><p>Empty"), "p")).shown);
      const times = await slowLoad(`${site.url}?n=6&k=37`, "[data-poster] svg");
      poster.push(times.shown);
      answered.push(times.answered || Infinity);
      ready.push(times.ready);
    }
    const ratio = median(poster) / median(empty);
    report(
      "first picture",
      `${median(poster).toFixed(0)} ms against ${median(empty).toFixed(0)} ms for an empty page, ${ratio.toFixed(2)} times; a key answered at ${median(answered).toFixed(0)} ms; ready at ${median(ready).toFixed(0)} ms`,
      ratio <= budgets.firstPicture && median(answered) < median(ready),
    );
  },

  async play() {
    const empty = await emptyPage();
    const baseline = rateOf(await frameTimes(empty));
    await empty.close();
    const classicScenes = "tally chain cycle flip rings twins code bound doubling binary descent tree table".split(" ");
    const scenes = [
      ...classicScenes.flatMap((scene) => [`n=6&k=8&scene=${scene}`, `n=64&k=37%&scene=${scene}`]),
      "n=6&k=8&block=5&view=row",
      "n=15&pegs=4&scene=splits",
      "n=15&pegs=4&scene=parking",
      "n=6&k=8&scene=cycle&reveal=0",
      "n=25&scene=sizes",
      "n=6&k=8&scene=binary&reveal=4",
      "n=6&k=8&scene=obstacles",
      "n=64&speed=1e17&scene=legend&reveal=3",
      "n=64&speed=1e17&scene=legend",
    ];
    for (const query of [...cases(["n=6&k=8", "n=64&k=37%", "n=64&speed=1e17"]), ...scenes]) {
      const page = await opened(`${query}&play=1`);
      const rate = rateOf(await frameTimes(page));
      report(
        `play, ${query}`,
        `${rate.toFixed(0)} frames a second against ${baseline.toFixed(0)}`,
        rate >= baseline / 2,
      );
      await page.close();
    }
  },

  async frame() {
    const empty = await emptyPage();
    const frame = 1000 / rateOf(await frameTimes(empty));
    const floor = median(await dragSteps(empty, { x: 34, y: 570 }));
    console.log(`       an empty page: ${frame.toFixed(1)} ms a frame, ${floor.toFixed(0)} ms a drag step`);
    await empty.close();
    for (const query of cases(["n=6", "n=64"])) {
      const page = await opened(query);
      await page.waitForTimeout(500);
      const steps = await dragSteps(page, await page.locator("[data-control=timeline]").boundingBox());
      const mean = steps.reduce((sum, time) => sum + time) / steps.length;
      const times = await frameTimes(page);
      const mending = Math.max(...times.slice(1).map((time, index) => time - times[index]));
      report(
        `drag step, ${query}`,
        `${mean.toFixed(0)} ms, ${(mean / frame).toFixed(1)} frames; at worst ${Math.max(...steps).toFixed(0)} ms; the frame at rest ${mending.toFixed(0)} ms`,
        mean <= 4 * frame,
      );
      await page.close();
    }
  },

  async idle() {
    const page = await opened("n=64&k=2^63");
    const count = () => page.evaluate(() => [window.probe.frames.length, window.probe.draws]);
    await page.waitForTimeout(2000);
    const before = await count();
    await page.waitForTimeout(5000);
    const [frames, draws] = (await count()).map((value, index) => value - before[index]);
    report(
      "idle for 5 s",
      `${frames} frames and ${draws} draw calls, after ${before[1]} draw calls to open`,
      frames + draws === 0,
    );
    await page.close();
  },

  async memory() {
    const small = await opened("n=6&k=37");
    const few = await memoryOf(small);
    await small.close();
    const page = await opened("n=64&k=2^63");
    const many = await memoryOf(page);
    report("memory", `6 disks: ${few.text}; 64 disks: ${many.text}`, many.wasm === few.wasm);

    const jump = (count) =>
      page.evaluate(async (jumps) => {
        for (let i = 1n; i <= jumps; i++) {
          window.hanoi.open(`n=64&k=${BigInt.asUintN(64, i * 0x9e3779b97f4a7c15n)}`);
          if (i % 100n === 0n) await new Promise(window.probe.request);
        }
        window.probe.frames.length = 0;
      }, count);
    const play = async (seconds) => {
      await page.evaluate(() => window.hanoi.open("n=64&k=2^63&play=1&speed=8"));
      await page.waitForTimeout(seconds * 1000);
      await page.evaluate(() => {
        window.hanoi.command("pause");
        window.probe.frames.length = 0;
      });
    };
    // Compiled code and caches settle first.
    await jump(20_000);
    await play(30);
    const before = await memoryOf(page);
    console.log(`       after warming up: ${before.text}`);
    for (const [what, work] of [
      ["100,000 jumps", () => jump(100_000)],
      ["ten minutes of play", () => play(600)],
    ]) {
      await work();
      const now = await memoryOf(page);
      report(
        `after ${what}`,
        now.text,
        now.wasm === before.wasm && now.touched <= before.touched * 1.02 && now.usedSize <= before.usedSize * 1.05,
      );
    }
    await page.close();
  },
};

try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
  if (names.some((name) => !Object.hasOwn(benchmarks, name))) {
    console.error(`The benchmarks are: ${Object.keys(benchmarks).join(", ")}.`);
    process.exitCode = 2;
  } else {
    console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}`);
    for (const name of names) await benchmarks[name]();
  }
} finally {
  await browser.close();
  site.close();
}
