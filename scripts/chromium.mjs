import { findChromium } from "./setup.mjs";

/** How the tests and the benchmark start the machine's own Chromium. */
export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
