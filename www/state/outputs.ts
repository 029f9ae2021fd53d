// What the reader's program printed. It is about one input, so it goes with that input and comes back with it.

export interface Output {
  printed?: string;
  trace?: string;
}

interface Subject {
  puzzle: string;
  text: string | undefined;
}

const MOST_KEPT = 20;

export class Outputs {
  #kept: (Subject & { output: Output })[] = [];

  of({ puzzle, text }: Subject): Output {
    return this.#kept.find((kept) => kept.puzzle === puzzle && kept.text === text)?.output ?? {};
  }

  change(subject: Subject, changes: Output): void {
    const before = this.of(subject);
    const others = this.#kept.filter(({ output }) => output !== before);
    this.#kept = [{ ...subject, output: { ...before, ...changes } }, ...others].slice(0, MOST_KEPT);
  }
}
