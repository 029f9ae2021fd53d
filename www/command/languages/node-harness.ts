// The harness for JavaScript and TypeScript: answers each line of its standard input, in realms of Node's own engine.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { createContext, runInContext, Script } from "node:vm";
import type { Host } from "../../runners/javascript/guest/names.js";
import { FILE, interpreterOf, type Realm, toOutcome } from "../../runners/javascript/interpreter.js";
import type { RunnerRequest } from "../../runners/protocol.js";

const { readFileSync } = fs;
const [mark, home] = process.argv.slice(2);
const requireFromHome = createRequire(join(home, FILE));

function bundled(name: string): Script {
  const code = readFileSync(join(dirname(fileURLToPath(import.meta.url)), `${name}.js`), "utf8");
  return new Script(`(() => { ${code}\n;return ${name}; })()`, { filename: `${name}.js` });
}

const [GUEST, LODASH] = ["guest", "lodash"].map(bundled);

function newRealm(): Realm {
  const context = createContext({ Buffer, TextEncoder, TextDecoder }, { microtaskMode: "afterEvaluate" });
  const host: Host = {
    print: (text) => void process.stdout.write(text),
    printError: (text) => void process.stderr.write(text),
    md5: (text) => createHash("md5").update(text).digest("hex"),
    lodash: () => LODASH.runInContext(context),
    require(name) {
      try {
        return requireFromHome(name);
      } catch {
        return undefined;
      }
    },
  };
  const guest = GUEST.runInContext(context);
  guest.start(host);
  return {
    begin(request, script = "undefined") {
      try {
        const topLevel = runInContext(script, context, FILE);
        context.$bfsBegin = () => guest.begin(JSON.stringify(request), topLevel);
        runInContext("$bfsBegin()", context, { timeout: request.milliseconds });
        return undefined;
      } catch (thrown) {
        const isOverdue = Object(thrown).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
        return isOverdue ? { kind: "stopped", why: "time" } : toOutcome(thrown);
      }
    },
    reply: () => guest.reply(),
    dispose() {},
  };
}

/** The reader's own modules have the real `fs`. Whichever file they read, other than a module, has the input in it. */
function provideInput(input: string): void {
  fs.writeFileSync("input.txt", input);
  const read = (path: string, options: BufferEncoding): string =>
    readFileSync(/\.([cm]?js|json|node)$/.test(String(path)) ? path : "input.txt", options);
  Object.assign(fs, { readFileSync: read });
}

function reply(text: string): void {
  process.stdout.write(`${mark}${text}\n`);
  process.stderr.write(`${mark}\n`);
}

// As on the page, a promise that nobody awaits does not end the run.
process.on("unhandledRejection", () => {});
const answer = interpreterOf(newRealm);
reply("{}");
for await (const line of createInterface({ input: process.stdin })) {
  const request: RunnerRequest = JSON.parse(line);
  if (request.kind === "run") provideInput(request.input);
  reply(JSON.stringify(answer(request)));
}
