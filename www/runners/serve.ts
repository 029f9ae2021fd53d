// Answers the page's requests with one language's interpreter.
import { Limits } from "./limits.js";
import type { Files, Outcome, Reply, RunnerRequest } from "./protocol.js";

export type Interpreter = (request: RunnerRequest) => Omit<Reply, "printed">;

/** The browser's own stack may run out before the interpreter notices. */
const isTooDeep = (thrown: unknown): boolean => /call stack|too much recursion/i.test(String(thrown));

function answer(interpreter: Interpreter, limits: Limits, request: RunnerRequest): Reply {
  limits.begin(request.milliseconds);
  try {
    const reply = interpreter(request);
    const { exceeded, outputs } = limits;
    // An interpreter first asks for more memory than it needs, so a refusal alone is no failure.
    const isStopped = exceeded === "time" || (exceeded === "memory" && reply.outcome.kind !== "returned");
    const line = "line" in reply.outcome ? reply.outcome.line : undefined;
    const outcome: Outcome = exceeded && isStopped ? { kind: "stopped", why: exceeded, line } : reply.outcome;
    return { ...reply, outcome, ...outputs };
  } catch (thrown) {
    const why = limits.exceeded ?? (isTooDeep(thrown) ? "depth" : "crash");
    return { outcome: { kind: "stopped", why }, ...limits.outputs, isBroken: true };
  } finally {
    limits.end();
  }
}

/** Gives the function that a worker is started with. Its first message says that it is ready. */
export function serving(start: (files: Files, limits: Limits) => Promise<Interpreter>) {
  return async (port: MessagePort, files: Files): Promise<void> => {
    const limits = new Limits();
    const interpreter = await start(files, limits);
    port.onmessage = ({ data }: MessageEvent<RunnerRequest>) => port.postMessage(answer(interpreter, limits, data));
    port.postMessage({});
  };
}
