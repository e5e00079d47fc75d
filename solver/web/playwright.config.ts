import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/programs.mjs";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build/web/test-results",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  // Generous, as no test is about speed: tools/benchmark.mjs measures that.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, actionTimeout: 30_000 },
  projects: [
    {
      name: "phone",
      testIgnore: "engine.spec.ts",
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
  ],
});
