// What the command prints, what it leaves alone, and how it is installed.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { which } from "../../scripts/shell.mjs";
import { changed } from "../programs/changed.mjs";
import { lockCpp } from "../programs/compiled.mjs";
import * as lock from "../programs/lock.mjs";
import { SCRIPTS } from "../programs/scripts.mjs";
import { reader } from "./fixtures.mjs";

const ON_LINUX = { skip: process.platform !== "linux" && "only Linux has /proc" };
const scriptNamed = (puzzle, wanted) => SCRIPTS[puzzle].find(([name]) => name === wanted)[1];
const wrongLock = changed(lock.right.plain, ["return turns;", "return turns + 1;"]);

test("a failure has the input as the judge takes it, and the report of `check`", async (t) => {
  const { check, report } = reader(t, { "lock.js": wrongLock, "exit.py": scriptNamed("exit", "cells.py") });
  const { output, errors } = await check(["lock.js"]);
  assert.match(
    output,
    /^failed \(lock\)\n\nOn target "0000".*\n\nThe input:\n\["8888"\]\n"0000"\n\n.*count or the return/,
  );
  assert.equal(errors, "");
  assert.match((await check(["exit.py"])).output, /The input:\n1 2\n01\n/);
  const { status, input, expected, got, tried, notes } = await report(["lock.js"]);
  assert.deepEqual([status, input, expected, got, notes], ["failed", { deadends: ["8888"], target: "0000" }, 0, 1, []]);
  assert.ok(tried > 0);
});

test("another seed gives other inputs", async (t) => {
  const source = changed(lock.right.plain, [
    "return turns;",
    "return deadends.length > 300 && deadends.length < 500 ? 99 : turns;",
  ]);
  const { report } = reader(t, { "lock.js": source });
  const inputs = [];
  for (const seed of ["1", "1", "2"]) inputs.push((await report(["lock.js", "--seed", seed])).input);
  assert.deepEqual(inputs[0], inputs[1]);
  assert.notDeepEqual(inputs[0], inputs[2]);
});

test("any command gets the input on standard input, and its printed states are read", async (t) => {
  const chatty = changed(
    scriptNamed("exit", "chatty.py"),
    ["(y, x, held) not in", "(y, x, 0) not in"],
    ["add((y, x, held", "add((y, x, 0"],
    ["print(r, c, keys, steps)", "print(r, c, keys, file=sys.stderr)"],
  );
  const { report } = reader(t, { chatty });
  const { status, finding } = await report(["--puzzle", "exit", "--", "python3", "chatty"]);
  assert.equal(status, "failed");
  assert.match(finding, /never comes back/);
  assert.match(
    (await report(["--puzzle", "exit", "--", "true"])).message,
    /print the answer\. The input was its standard input\. /,
  );
  assert.match(
    (await report(["--puzzle", "exit", "--", "no-such-program"])).message,
    /“no-such-program” was not found/,
  );
});

test("the reader's folder stays as it was, whatever its files are called", async (t) => {
  const script = changed(scriptNamed("vault", "constant.py"), [
    "from hashlib import md5",
    'from tools import md5\nopen("input.txt", "w").write("lost")',
  ]);
  const files = {
    "-$(touch a) `touch b`; 'é.py": script,
    "tools.py": "from hashlib import md5",
    "input.txt": "mine",
    '$(touch c) ".cpp': lockCpp,
  };
  const { folder, temporary, report } = reader(t, files);
  for (const name of Object.keys(files).filter((name) => name.includes("touch")))
    assert.equal((await report([`./${name}`])).status, "passed", name);
  assert.match(
    (await report(["./tools.py", "--input", "input.txt", "--html", "input.txt"])).message,
    /would overwrite/,
  );
  const after = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  assert.deepEqual(Object.fromEntries(after), files);
  assert.deepEqual(readdirSync(temporary), []);
});

test("it compiles once, and calls a function in one process", async (t) => {
  const { root, folder, report } = reader(t, {});
  const [compiles, starts] = ["compiles", "starts"].map((name) => join(root, name));
  writeFileSync(join(folder, "c++"), `#!/bin/sh\necho >> "${compiles}"\nexec "${which("g++", "clang++")}" "$@"`, {
    mode: 0o755,
  });
  writeFileSync(
    join(folder, "lock.cpp"),
    `${lockCpp}\nauto counted = (ofstream("${starts}", ios::app) << "\\n").good();`,
  );
  assert.equal((await report(["lock.cpp"], { CXX: join(folder, "c++") })).status, "passed");
  assert.deepEqual(
    [compiles, starts].map((path) => readFileSync(path, "utf8")),
    ["\n", "\n"],
  );
});

test("a missing compiler, and each slip on the command line, is named", async (t) => {
  const { report } = reader(t, {
    "a.cpp": lockCpp,
    "A.java": "",
    "a.py": "print(1)",
    "a.go": "",
    "B.java": "class B {}",
    "in.txt": "S.E",
  });
  for (const [args, message] of [
    [["a.cpp"], /no C\+\+ compiler on PATH\. Install g\+\+/],
    [["B.java"], /no Java compiler on PATH\. Install javac/],
    [["a.py"], /no Python on PATH/],
    [["A.java"], /its text is empty/],
    [["b.cpp"], /no file “b\.cpp”/],
    [["a.go"], /any other language/],
    [["a.cpp", "--puzzle", "robots"], /“robots” cannot be checked/],
    [["a.cpp", "--seed", "1.5"], /whole number/],
    [["a.cpp", "--fast"], /Unknown option '--fast'/],
    [["a.cpp", "--puzzle", "lock", "--input", "in.txt"], /“in\.txt” cannot be read/],
    [["a.cpp", "--html", "."], /“\.” is a folder/],
    [["--", "true"], /needs --puzzle/],
  ]) {
    const found = await report(args, { PATH: "" });
    assert.match(found.message, message);
    assert.deepEqual([found.status, found.code], ["unjudged", 2]);
  }
});

/** A program that starts a child, notes both their ids, and then prints without end. */
const endless = (notes) => `import os, subprocess
def openLock(deadends, target):
    child = subprocess.Popen(["sleep", "600"])
    with io.open(${JSON.stringify(notes)}, "a") as file: print(os.getpid(), child.pid, file=file)
    while True: print("x" * 1000)`;

async function assertAllEnded(notes) {
  // A process that has ended may wait for its parent as a zombie.
  const isAlive = (id) => existsSync(`/proc/${id}`) && !/\) Z /.test(readFileSync(`/proc/${id}/stat`, "utf8"));
  await setTimeout(300);
  assert.deepEqual(readFileSync(notes, "utf8").match(/\d+/g).filter(isAlive), []);
}

test("a program without end is stopped, and no process is left behind", ON_LINUX, async (t) => {
  const { root, folder, temporary, check, report } = reader(t, {});
  const [notes, laterNotes] = ["ids", "later-ids"].map((name) => join(root, name));
  writeFileSync(join(folder, "endless.py"), endless(notes));
  const { status, code } = await report(["endless.py"]);
  assert.deepEqual([status, code], ["stopped", 1]);
  await assertAllEnded(notes);

  writeFileSync(join(folder, "endless.py"), endless(laterNotes));
  const interrupted = check(["endless.py"]);
  while (!existsSync(laterNotes) || !readFileSync(laterNotes).length) await setTimeout(50);
  interrupted.child.kill("SIGINT");
  assert.equal((await interrupted).code, 130);
  await assertAllEnded(laterNotes);
  assert.deepEqual(readdirSync(temporary), []);
});

test("a program is stopped when a process that it starts takes too much memory", ON_LINUX, async (t) => {
  // The reader's input is large, so that time does not run out first.
  const greedy = changed(lockCpp, [
    "queue<string> codes;",
    `if (target == "5555" && deadends == vector<string>{"1234"})
      system("node -e 'held = Buffer.alloc(2.5 * 2 ** 30, 1); setTimeout(() => held, 60000)'");
    queue<string> codes;`,
  ]);
  const { report } = reader(t, { "lock.cpp": greedy, "mine.txt": '["1234"]\n"5555"' });
  const { status, error } = await report(["lock.cpp", "--input", "mine.txt"]);
  assert.equal(status, "stopped");
  assert.match(error, /ran out of memory/);
});

test("memory that grows over many short calls is held to the limit too", ON_LINUX, async (t) => {
  const leaking = changed(lock.right.plain, [
    "return turns;",
    "return (globalThis.held ??= []).push(new Uint8Array(2 ** 25).fill(1)) > 100 ? 99 : turns;",
  ]);
  const { status, tried } = await reader(t, { "lock.js": leaking }).report(["lock.js"]);
  assert.equal(status, "passed");
  assert.ok(tried > 100);
});

test("a program's own text cannot steer the terminal", async (t) => {
  const { check } = reader(t, { "a.py": 'def openLock(a, b): raise Exception("\\x1b[2J")' });
  assert.match((await check(["a.py"])).output, /Exception: \ufffd\[2J/);
});

test("one npx line runs it from the site's tarball", async (t) => {
  const tarball = readFileSync(new URL("../../dist/site/bfs-frontier.tgz", import.meta.url));
  const server = createServer((_, response) => response.end(tarball));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  const { root, folder, start } = reader(t, { "lock.js": wrongLock, "solution.cpp": lockCpp });
  const env = {
    npm_config_cache: join(root, "cache"),
    npm_config_noproxy: "127.0.0.1",
    npm_config_update_notifier: "false",
  };
  const npx = (...args) =>
    start("npx", ["--yes", `http://127.0.0.1:${server.address().port}/bfs-frontier.tgz`, "check", ...args], env);
  assert.match((await npx("solution.cpp")).output, /^passed \(lock\)/);
  assert.equal((await npx("lock.js", "--html", "search.html")).code, 1);
  assert.match(readFileSync(join(folder, "search.html"), "utf8"), /yours gives 1, the answer is 0/);
});
