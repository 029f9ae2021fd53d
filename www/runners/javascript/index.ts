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
import type { Files, Outcome, RunnerRequest } from "../protocol.js";
import { type Interpreter, serving } from "../serve.js";
import { FILE, interpreterOf, type Realm, toOutcome } from "./interpreter.js";

/** QuickJS has a few megabytes of stack, and must notice a deep recursion before they run out. */
const STACK_BYTES = 1 << 20;

class QuickJsRealm implements Realm {
  readonly #context: QuickJSContext;
  readonly #guest: QuickJSHandle;

  constructor(
    quickJs: QuickJSWASMModule,
    files: Files,
    private readonly limits: Limits,
  ) {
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
    offer("print", (text) => void limits.print("printed", text));
    offer("printError", (text) => void limits.print("errors", text));
    offer("md5", (text) => context.newString(md5(text)));
    offer("inLocale", (json) => {
      const [value, method, args] = JSON.parse(json);
      // JSON has made `null` of an argument that was left undefined.
      return context.newString(JSON.stringify(value[method](...args.map((it: unknown) => it ?? undefined))));
    });
    offer("lodash", () => evaluate("lodash.js", "lodash"));
    host.consume((it) => context.unwrapResult(context.callMethod(this.#guest, "start", [it])).dispose());
    context.runtime.setInterruptHandler(() => limits.isOverdue());
  }

  begin(request: RunnerRequest, script = "undefined"): Outcome | undefined {
    const context = this.#context;
    const topLevel = context.evalCode(script, FILE, { type: "global" });
    const json = context.newString(JSON.stringify(request));
    const result = topLevel.error ? topLevel : context.callMethod(this.#guest, "begin", [json, topLevel.value]);
    const ending = result.error ? result : context.runtime.executePendingJobs();
    const halt = ending.error && toOutcome(context.dump(ending.error));
    for (const handle of new Set([json, topLevel, result, ending])) handle.dispose();
    this.limits.end();
    return halt;
  }

  reply(): string {
    const context = this.#context;
    return context.unwrapResult(context.callMethod(this.#guest, "reply")).consume((json) => context.getString(json));
  }

  dispose(): void {
    this.#guest.dispose();
    // If the memory grows during a pending job, the library makes a stray context, with which the runtime cannot be freed.
    const contexts: Map<unknown, QuickJSContext> = Reflect.get(this.#context.runtime, "contextMap");
    for (const context of [...contexts.values()]) if (context !== this.#context) context.dispose();
    this.#context.dispose();
  }
}

async function start(files: Files, limits: Limits): Promise<Interpreter> {
  const options = { wasmBinary: files["quickjs.wasm"], wasmLocation: "quickjs.wasm" };
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
  const answer = interpreterOf(() => new QuickJsRealm(quickJs, files, limits));
  return (request) => {
    const reply = answer(request);
    const { outcome } = reply;
    // QuickJS does not always recover from running out of memory or stack.
    return { ...reply, isBroken: outcome.kind === "stopped" || limits.exceeded === "memory" };
  };
}

export default serving(start);
