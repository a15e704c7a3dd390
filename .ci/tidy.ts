// Runs clang-tidy on every C++ source, or on those whose paths start with an argument.
//
// Much of clang-tidy's time goes on parsing the standard headers, so the sources of a target are checked as one file. They are
// pasted into it and not included, because the analyzer, several checks and some warnings heed only the main file.
import { execFile, execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";

const read = (path) => readFileSync(path, "utf8");
const folder = resolve("build/tidy");
const prefixes = process.argv.length > 2 ? process.argv.slice(2) : [""];
const wanted = ["src", "tests"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith(".cpp") && prefixes.some((prefix) => path.startsWith(prefix)));
const unchecked = new Set(wanted.map((path) => resolve(path)));
if (unchecked.size === 0) throw new Error(`No C++ source starts with ${prefixes.join(" or ")}`);

const sysroot = `${execFileSync("em-config", ["CACHE"], { encoding: "utf8" }).trim()}/sysroot`;
const presetFlags = {
  native: [],
  bench: [],
  web: ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, "-iwithsysroot/include/compat"],
};
// Every function is analyzed by itself too, and not only with the arguments that its callers pass. Each gets a
// budget of steps, since Clang's own, 225,000, takes minutes for a file that builds many strings.
const analyzerFlags = [
  "-analyzer-inlining-mode=all",
  "-analyzer-config",
  `max-nodes=${process.env.HANOI_ANALYZER_STEPS ?? 10_000}`,
].flatMap((flag) => ["-Xclang", flag]);
const tidy = process.env.HANOI_TIDY ?? "clang-tidy";

const units = [];

// A unit that has passed is not checked again until it, a header of ours that it reads, its flags or the tools change.
const passed = process.env.HANOI_TIDY_CACHE;
const setting = [
  execFileSync(tidy, ["--version"]),
  ...[".clang-tidy", ".ci/toolchain.sh", "src/ui/imgui_config.hpp"].map(read),
].join();

function withHeaders(text, folders, seen = new Set()) {
  let all = text;
  for (const [, name] of text.matchAll(/^#include ["<](.+\.hpp)[">]/gm)) {
    const path = folders.map((base) => resolve(base, name)).find(existsSync);
    if (path && !seen.has(path)) all += withHeaders(read(path), folders, seen.add(path));
  }
  return all;
}

/** Pastes those of the sources that no unit has yet into one that is compiled as `entry` is. */
function addUnit(sources, entry, flags) {
  const file = `${folder}/${units.length}.cpp`;
  const origins = [];
  let text = "";
  for (const source of sources.filter((path) => unchecked.delete(path))) {
    // A macro directive makes readability-duplicate-include forget the includes before it.
    const part = `#undef HANOI_NEXT_FILE\n${read(source)}\n`;
    origins.push(...Array.from(part.match(/\n/g), (_, line) => `${source}:${line}`));
    text += part;
  }
  if (!text) return;
  writeFileSync(file, text);
  const extra = [...flags, ...analyzerFlags, ...sources.map((source) => `-iquote${dirname(source)}`)];
  const folders = ["src", "tests", `${entry.directory}/web`, ...sources.map((source) => dirname(source))];
  const digest = hash(
    "sha256",
    [setting, entry.command, ...extra, withHeaders(text, folders)].join().replaceAll(resolve(), ""),
  );
  const mark = passed && `${passed}/${digest}`;
  if (mark && existsSync(mark)) return;
  units.push({
    file,
    origins,
    extra,
    mark,
    entry: { ...entry, file, command: entry.command.replace(entry.file, file) },
  });
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
if (passed) mkdirSync(passed, { recursive: true });
const entriesOf = (preset) => JSON.parse(read(`build/${preset}/compile_commands.json`));
for (const [preset, flags] of Object.entries(presetFlags)) {
  for (const entry of entriesOf(preset)) {
    const included = entry.file.includes("/Unity/") && read(entry.file).match(/(?<=#include ").+(?=")/g);
    addUnit(included || [entry.file], entry, flags);
  }
}
// What no preset builds, such as the package's consumer, uses the solver alone.
const solver = entriesOf("native").find((entry) => entry.command.includes("hanoi_solver.dir"));
for (const source of unchecked) addUnit([source], solver, []);
writeFileSync(`${folder}/compile_commands.json`, JSON.stringify(units.map((unit) => unit.entry)));

async function work() {
  while (units.length > 0) {
    const { file, origins, extra, mark } = units.pop();
    const options = ["--quiet", "-p", folder, ...extra.map((flag) => `--extra-arg=${flag}`), file];
    await promisify(execFile)(tidy, options, { maxBuffer: Infinity }).then(
      () => mark && writeFileSync(mark, ""),
      ({ stdout, stderr, message }) => {
        const report = stdout + stderr || message;
        console.error(report.replace(/^.*\/build\/tidy\/\d+\.cpp:(\d+)/gm, (_, line) => origins[line - 1]));
        process.exitCode = 1;
      },
    );
  }
}
units.sort((a, b) => a.origins.length - b.origins.length);
await Promise.all(Array.from({ length: availableParallelism() }, work));
