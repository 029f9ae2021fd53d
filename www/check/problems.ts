// Each puzzle as its judge sets it: the function that a program must have, and how that is called.
import type { CheckedPuzzle, CheckInputs, Puzzle } from "../types.js";

export interface Problem<P extends CheckedPuzzle = CheckedPuzzle> {
  /** The name that the judge gives the function. */
  name?: string;
  parameters: string[];
  argumentsFor(input: CheckInputs[P]): unknown[];
  /** Small inputs on which a function without that name shows whether it is a solver. */
  probes: string[];
  /** Whether an input is within the limits but unlike the judge's own, so that a right program may fail it. */
  isUnusual?(input: CheckInputs[P]): boolean;
  /** The arguments of the `visit` line that a reader may add. */
  visitArguments: string;
}

/** The states of a search that even a slow interpreter does in seconds. No lock has more. */
export const SMALL_SEARCH = 12_500;

/** A maze as Advent of Code sets them: walled all round, with a route and no loop. */
const walled = (...rows: string[]): string => {
  const wall = "#".repeat(rows[0].length);
  return [wall, ...rows, wall].map((row) => `#${row}#`).join("\n");
};

export const PROBLEMS: { [P in CheckedPuzzle]: Problem<P> } = {
  maze: {
    name: "shortestPathAllKeys",
    parameters: ["grid"],
    argumentsFor: (rows) => [rows],
    probes: [
      walled("A@........a"),
      walled("@..a...A...bB"),
      walled("@..a.", "####A", "Bb..."),
      walled("B.b#a", "##.#.", "@.A#.", ".###.", "....."),
      walled("@.aA.bB.c", "########C", "fE.eD.d..", "F########"),
      walled("a.B..@...b", "#####A####"),
      walled("Ab..@a......cBC"),
      walled("c.A...b.@.a", "###C#B#####"),
    ],
    visitArguments: "row, col, keys",
  },
  vault: {
    parameters: ["passcode"],
    argumentsFor: ({ passcode }) => [passcode],
    probes: ["aevnagjq", "tyigqzzd", "flvalqky", "jqyfcmag", "csmjtgdn", "gwtaiguq", "uowoypnw"],
    isUnusual: ({ passcode }) => !/^[a-z]{8}$/.test(passcode),
    visitArguments: "path",
  },
  lock: {
    name: "openLock",
    parameters: ["deadends", "target"],
    argumentsFor: ({ deadends, target }) => [deadends, target],
    probes: ["0003", "0002", "0120", "1111", "0202"].map(
      (target) => `deadends = ["0001", "0201"], target = "${target}"`,
    ),
    visitArguments: "code",
  },
};

export const problemOf = (puzzle: CheckedPuzzle): Problem => PROBLEMS[puzzle];

export const isChecked = (puzzle: Puzzle): puzzle is CheckedPuzzle => puzzle in PROBLEMS;
