// One scheduler for all figures. A job is a generator that yields often; jobs take turns
// in slices bounded by the clock, so that the page never freezes and no worker is needed.

export type Job<T = void> = Generator<undefined, T, undefined>;

/** About how long a job works before it yields. */
export const STEP_MILLISECONDS = 2;
const SLICE_MILLISECONDS = 10;
const turns = new Set<() => void>();
let channel: MessageChannel | undefined;
let awake = false;

function wake(): void {
  if (awake) return;
  if (!turns.size) {
    // An open channel would keep Node from exiting.
    channel?.port1.close();
    channel = undefined;
    return;
  }
  awake = true;
  // Unlike a timer, a message is neither delayed by 4 ms nor throttled in a background tab.
  channel ??= new MessageChannel();
  channel.port1.onmessage = slice;
  channel.port2.postMessage(0);
}

/** Gives the jobs their turns until none is left or the time is up. */
export function runJobs(milliseconds: number): void {
  const deadline = performance.now() + milliseconds;
  for (const turn of turns) {
    // A set is iterated in order of insertion, so this sends the job to the back of the line.
    turns.delete(turn);
    turns.add(turn);
    turn();
    if (performance.now() >= deadline) break;
  }
}

function slice(): void {
  try {
    runJobs(SLICE_MILLISECONDS);
  } finally {
    // One figure's exception must not stall the others.
    awake = false;
    wake();
  }
}

/** Returns a function that cancels the job and runs its `finally` blocks. */
export function schedule<T>(
  job: Job<T>,
  onDone: (value: T) => void,
  onError: (error: unknown) => void = (error) => reportError(error),
): () => void {
  const turn = (): void => {
    let step: IteratorResult<undefined, T>;
    try {
      step = job.next();
    } catch (error) {
      turns.delete(turn);
      onError(error);
      return;
    }
    if (!step.done) return;
    turns.delete(turn);
    onDone(step.value);
  };
  turns.add(turn);
  wake();
  return () => {
    if (turns.delete(turn)) job.return(undefined as T);
  };
}

/** A job's value. Its first slice is run at once, so that a short one waits for no turn. */
export function finish<T>(job: Job<T>): Promise<T> {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  while (performance.now() < deadline) {
    const step = job.next();
    if (step.done) return Promise.resolve(step.value);
  }
  return new Promise((resolve, reject) => schedule(job, resolve, reject));
}
