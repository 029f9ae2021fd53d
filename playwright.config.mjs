import { launchOptions } from "./scripts/chromium.mjs";

export default {
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "line",
  use: { launchOptions, viewport: { width: 1280, height: 900 }, locale: "en" },
  projects: [
    { name: "browser", testDir: "tests/browser" },
    { name: "hosts", testDir: "tests/hosts", timeout: 900_000 },
  ],
};
