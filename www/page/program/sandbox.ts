// Where a reader's program runs: in a worker, inside a frame that has no origin and may load nothing.
// So it is off the main thread, and has no reach to the network, the page or its storage.
import { Unjudged } from "../../check/result.js";
import type { Runner } from "../../check/runner.js";
import { NOT_PRINTED } from "../../runners/printout.js";
import type { Files, Language, Reply, RunnerRequest } from "../../runners/protocol.js";
import { download } from "./downloads.js";

export type StartStage = { stage: "downloading"; done: number; all: number } | { stage: "starting" };

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** The worker's script. It can load nothing, so the runner's code comes in a message, with the other files. */
const WORKER = `onmessage = async ({ data: files, ports: [port] }) => {
  try {
    await new Function(new TextDecoder().decode(files["runner.js"]) + ";return runner")()(port, files);
  } catch (error) {
    port.postMessage({ failure: String(error), isForbidden: error instanceof EvalError });
  }
};`;

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => {
  onmessage = null;
  const worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
  worker.onerror = ({ message }) => message || ports[1].postMessage({ failure: "worker", isForbidden: true });
  worker.postMessage(data, [ports[0]]);
  self.worker = worker;
};
</script>`;

/** A runner stops a program itself. If it cannot interrupt the program, its sandbox is closed this much later. */
const GRACE_MILLISECONDS = 2000;
const START_MILLISECONDS = 120_000;

/** Time is counted in ticks, so that a pause of the browser counts as only one tick. */
const TICK_MILLISECONDS = 250;

/** The frame inherits the host's content security policy. Where that forbids its script, it would never answer. */
function checkPolicy(): void {
  const script = document.createElement("script");
  script.text = "document.currentScript.dataset.ran = true";
  document.head.append(script);
  script.remove();
  if (!script.dataset.ran) throw new Unjudged({ kind: "policy" });
}

class Sandbox {
  isClosed = false;
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  /** On this channel the frame reports that it may not start a worker. */
  readonly #frameChannel = new MessageChannel();

  /** Rejects if the runner cannot start in this browser. */
  static async start(files: Files, signal: AbortSignal): Promise<Sandbox> {
    const sandbox = new Sandbox(files);
    const greeting = await sandbox.#receive<{ failure?: string; isForbidden?: boolean }>(START_MILLISECONDS, signal);
    if (greeting && !greeting.failure) return sandbox;
    sandbox.close();
    throw greeting?.isForbidden ? new Unjudged({ kind: "policy" }) : new Error(greeting?.failure ?? "timeout");
  }

  private constructor(files: Files) {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    frame.onload = () => frame.contentWindow?.postMessage(files, "*", [this.#channel.port2, this.#frameChannel.port2]);
    document.body.append(frame);
  }

  async ask(request: RunnerRequest, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    this.#channel.port1.postMessage(request);
    const reply = await this.#receive<Reply>(request.milliseconds + GRACE_MILLISECONDS, signal);
    if (!reply || reply.isBroken) this.close();
    return reply ?? { outcome: { kind: "stopped", why: "time" }, printed: NOT_PRINTED, isBroken: true };
  }

  /** A worker ends with its frame. */
  close(): void {
    this.isClosed = true;
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /** The next message, or nothing if none comes in time. */
  #receive<T>(milliseconds: number, signal: AbortSignal): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const settle = (message?: T): void => {
        clearInterval(timer);
        signal.removeEventListener("abort", abort);
        resolve(message);
      };
      const abort = (): void => {
        this.close();
        reject(signal.reason);
        settle();
      };
      let ticksLeft = milliseconds / TICK_MILLISECONDS;
      const timer = setInterval(() => --ticksLeft <= 0 && settle(), TICK_MILLISECONDS);
      signal.addEventListener("abort", abort);
      for (const { port1 } of [this.#channel, this.#frameChannel]) port1.onmessage = ({ data }) => settle(data);
    });
  }
}

/** Sandboxes are kept between checks, since Python takes seconds to start. */
const sandboxes = new Map<Language, Sandbox>();

/** The page's runner. It starts a language's sandbox on first use, and again after that has had to be closed. */
export function sandboxRunner(language: Language, signal: AbortSignal, onStage: (stage: StartStage) => void): Runner {
  return async (request) => {
    let sandbox = sandboxes.get(language);
    if (!sandbox || sandbox.isClosed) {
      checkPolicy();
      const files = await download(language, signal, (done, all) => onStage({ stage: "downloading", done, all }));
      onStage({ stage: "starting" });
      sandbox = await Sandbox.start(files, signal);
      sandboxes.set(language, sandbox);
    }
    return sandbox.ask(request, signal);
  };
}
