// Tries the site in Firefox and WebKit. WebKit's driver is a large install and needs Linux, so `npm test` leaves it out.
// A missing browser fails; it is never skipped.
import { setUpFirefox, setUpWebKit } from "./setup.mjs";
import { run } from "./shell.mjs";

setUpFirefox();
setUpWebKit();
await import("./build.mjs");
run(process.execPath, "--test", "--test-reporter=spec", "tests/engines/smoke.test.mjs");
