// Runs JavaScript in QuickJS. In the browser's own engine a queue that grows without end would crash the tab.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { md5 } from "js-md5";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import type { Limits } from "../limits.js";
import type { Files, Outcome, Reply, RunnerRequest, WhyUnrunnable } from "../protocol.js";
import { type Interpreter, serving } from "../serve.js";
import { type Prepared, prepare } from "./program.js";

const FILE = "program.js";
/** QuickJS has a few megabytes of stack, and must notice a deep recursion before they run out. */
const STACK_BYTES = 1 << 20;

function toOutcome(thrown: unknown): Outcome {
  const { name, message, lack, stack = "" } = Object(thrown) as Partial<Error> & { lack?: WhyUnrunnable };
  const line = Number(/program\.js:(\d+)/.exec(stack)?.[1]) || undefined;
  if (message === "stack overflow") return { kind: "stopped", why: "depth", line };
  if (message === "out of memory" || message === "string too long") return { kind: "stopped", why: "memory", line };
  const said = name ? `${name}: ${message}` : JSON.stringify(thrown);
  const why = lack ?? (name === "ReferenceError" && /is not defined/.test(said) ? "name" : undefined);
  return why ? { kind: "unrunnable", why, message: said, line } : { kind: "threw", message: said, line };
}

/** One run of a program's top level, and the calls that follow it. */
class Realm {
  readonly #context: QuickJSContext;
  readonly #guest: QuickJSHandle;

  constructor(quickJs: QuickJSWASMModule, files: Files, limits: Limits) {
    const context = quickJs.newContext();
    this.#context = context;
    context.runtime.setMaxStackSize(STACK_BYTES);
    const evaluate = (name: string, result: string): QuickJSHandle =>
      context.unwrapResult(
        context.evalCode(`(() => { ${new TextDecoder().decode(files[name])}\n;return ${result}; })()`, name),
      );
    this.#guest = evaluate("guest.js", "guest");
    const host = context.newObject();
    const offer = (name: string, action: (text: string) => QuickJSHandle | undefined): void =>
      context
        .newFunction(name, (text) => action(text && context.getString(text)))
        .consume((it) => context.setProp(host, name, it));
    offer("print", (text) => void limits.print(text));
    offer("md5", (text) => context.newString(md5(text)));
    offer("inLocale", (json) => {
      const [value, method, args] = JSON.parse(json);
      // JSON has made `null` of an argument that was left undefined.
      return context.newString(JSON.stringify(value[method](...args.map((it: unknown) => it ?? undefined))));
    });
    offer("lodash", () => evaluate("lodash.js", "lodash"));
    host.consume((it) => this.#ask("start", it));
    context.runtime.setInterruptHandler(() => limits.isOverdue());
  }

  /** Calls a function of guest/index.ts. Gives an outcome only if that throws. */
  #ask(name: string, argument: QuickJSHandle): Outcome | undefined {
    const context = this.#context;
    const result = context.callMethod(this.#guest, name, [argument]);
    if (result.error) return toOutcome(result.error.consume(context.dump));
    context.runtime.executePendingJobs().dispose();
    const state = context.getPromiseState(result.value);
    if (state.type === "fulfilled" && !state.notAPromise) state.value.dispose();
    result.dispose();
    return state.type === "rejected" ? toOutcome(state.error.consume(context.dump)) : undefined;
  }

  load(script: string, isOld?: boolean): Outcome {
    if (isOld) this.#ask("provideOldQueues", this.#context.undefined);
    const compiled = this.#context.evalCode(script, FILE, { type: "global" });
    if (compiled.error) return toOutcome(compiled.error.consume(this.#context.dump));
    return compiled.value.consume((topLevel) => this.#ask("load", topLevel)) ?? { kind: "returned", shown: "" };
  }

  call(request: RunnerRequest, limits: Limits): Omit<Reply, "printed"> {
    const context = this.#context;
    const thrown = context.newString(JSON.stringify(request)).consume((json) => this.#ask("call", json));
    limits.end();
    const reply = JSON.parse(
      context.unwrapResult(context.callMethod(this.#guest, "reply")).consume((json) => context.getString(json)),
    );
    return { ...reply, outcome: thrown ?? reply.outcome ?? { kind: "returned", shown: "Promise { <pending> }" } };
  }

  dispose(): void {
    this.#guest.dispose();
    this.#context.dispose();
  }
}

async function start(files: Files, limits: Limits): Promise<Interpreter> {
  const options = { wasmBinary: files["quickjs.wasm"], wasmLocation: "quickjs.wasm" };
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
  let realm = new Realm(quickJs, files, limits);
  const answer: Interpreter = (request) => {
    if (request.kind === "call") return realm.call(request, limits);
    let prepared: Prepared;
    try {
      prepared = prepare(request);
    } catch (thrown) {
      const { message, loc } = thrown as SyntaxError & { loc?: { line: number } };
      return {
        outcome: {
          kind: "unrunnable",
          why: "syntax",
          message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
          line: loc?.line,
        },
      };
    }
    realm.dispose();
    realm = new Realm(quickJs, files, limits);
    return { outcome: realm.load(prepared.script, request.isOld), functions: prepared.functions };
  };
  return (request) => {
    const reply = answer(request);
    const { outcome } = reply;
    // QuickJS does not always recover from running out of memory or stack.
    return { ...reply, isBroken: outcome.kind === "stopped" || limits.exceeded === "memory" };
  };
}

export default serving(start);
