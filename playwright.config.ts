import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/browsers.ts";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, because machines without a GPU draw in software. No test measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: {
      ...chromiumOptions,
      // A test's page closes too soon to gain from optimising any WebAssembly but the hottest.
      args: [...chromiumOptions.args, "--js-flags=--wasm-tiering-budget=1000000000"],
    },
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
  },
});
