import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(setting, ...names) {
  const onMac = ["Google Chrome", "Firefox"].map((name) => `/Applications/${name}.app/Contents/MacOS`);
  const folders = [...process.env.PATH.split(delimiter), ...onMac];
  return process.env[setting] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumOptions = {
  executablePath: findProgram(
    "HANOI_CHROMIUM",
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "Google Chrome",
  ),
  args: ["--enable-unsafe-swiftshader"],
  // Keep the limit on replaceState that readers' browsers have.
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
};
