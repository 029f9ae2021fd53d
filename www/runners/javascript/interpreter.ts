// Answers requests for JavaScript. Each run of the top level has a realm of its own, with guest/ in it.
import type { Outcome, Reply, RunnerRequest, WhyUnrunnable } from "../protocol.js";
import { prepare } from "./program.js";

export const FILE = "program.js";

/** A fresh global object, in QuickJS or in Node. */
export interface Realm {
  /**
   * Calls `guest.begin` with the request and the value of the script, and runs all that this sets off. Gives what has
   * ended it from outside, if anything has.
   */
  begin(request: RunnerRequest, script?: string): Outcome | undefined;
  /** Calls `guest.reply`. */
  reply(): string;
  dispose(): void;
}

/** What a program has thrown. The guest's own errors have a `lack`, and Node's have a `code`. */
type Thrown = Partial<Error> & { lack?: WhyUnrunnable; code?: string };

export function toOutcome(thrown: unknown): Outcome {
  const { name, message = "", lack, code, stack = "" }: Thrown = Object(thrown);
  const line = Number(/program\.js:(\d+)/.exec(stack)?.[1]) || undefined;
  if (/^(stack overflow|Maximum call stack)/.test(message)) return { kind: "stopped", why: "depth", line };
  if (/^(out of memory|string too long|Invalid string length|\w+ maximum size)/.test(message))
    return { kind: "stopped", why: "memory", line };
  const said = name ? `${name}: ${message}` : String(thrown);
  const isUndefined = name === "ReferenceError" && /is not defined/.test(said);
  const why = lack ?? (code === "ENOENT" ? "file" : isUndefined ? "name" : undefined);
  return why ? { kind: "unrunnable", why, message: said, line } : { kind: "threw", message: said, line };
}

export function interpreterOf(newRealm: () => Realm): (request: RunnerRequest) => Omit<Reply, "printed"> {
  let realm = newRealm();
  return (request) => {
    const prepared = request.kind === "call" ? undefined : prepare(request);
    if (prepared && (request.kind === "parse" || !prepared.script)) return prepared;
    if (prepared) {
      realm.dispose();
      realm = newRealm();
    }
    const halt = realm.begin(request, prepared?.script);
    const { outcome, thrown, ...watched } = JSON.parse(realm.reply());
    return { ...watched, outcome: halt ?? (thrown ? toOutcome(thrown.error) : outcome) };
  };
}
