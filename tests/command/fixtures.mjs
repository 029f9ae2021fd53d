// Runs the built command in a folder of the test's own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/command/main.js", import.meta.url));

/** A reader's folder with these files, and an empty one that the command takes for the system's temporary folder. */
export function reader(t, files) {
  const root = mkdtempSync(join(tmpdir(), "bfs-test-"));
  t.after(() => rmSync(root, { recursive: true }));
  const [folder, temporary] = ["reader", "temporary"].map((name) => join(root, name));
  for (const path of [folder, temporary]) mkdirSync(path);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  function start(program, args, env) {
    const child = spawn(program, args, {
      cwd: folder,
      env: { ...process.env, TMPDIR: temporary, ...env },
      timeout: 200_000,
    });
    const ending = Promise.all([once(child, "close"), textOf(child.stdout), textOf(child.stderr)]);
    return Object.assign(
      ending.then(([[code], output, errors]) => ({ code, output, errors })),
      { child },
    );
  }

  const check = (args, env) => start(process.execPath, [COMMAND, "check", ...args], env);
  async function report(args, env) {
    const { code, output } = await check(["--json", ...args], env);
    return { code, ...JSON.parse(output) };
  }
  return { root, folder, temporary, start, check, report };
}
