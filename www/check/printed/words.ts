// Takes what a reader's program printed apart, into numbers and words. read.ts has normalized its characters.

const MOVE_WORDS = new Map(
  Object.entries({ UP: "U", DOWN: "D", LEFT: "L", RIGHT: "R", "↑": "U", "↓": "D", "←": "L", "→": "R" }),
);
/** Such as `Output:`, `Part 2:` or `{"path":`. */
const LABEL = /^[\s{"']*(\p{L}[\p{L}\d\s_()]*)["']?\s*(?::|=(?!>))/u;
/** A label that needs no colon, and whose number is no part of the answer. */
const PART = /^\s*(?:part|часть) ?[12](?= +-?\d)/i;
/** A turn, a robot's move, a number, a word, or any other sign but those that only keep them apart. */
const WORD = /\d[+-]|\d[UDLR](?!\p{L})|-?\d+(?:\.\d+)*|\p{L}+|[^\s,;:.'"`‘’“”«»[\](){}|/-]/gu;
/** A number. It may have separators between thousands, a fraction after a point or a comma, and an exponent. */
const NUMBER = /(-?)(\d{1,3}(?:[ ,_]\d{3})+(?!\d)|\d+|(?=\.\d))([.,]\d+)?(e[+-]?\d+)?/gi;

export function withoutLabel(text: string): string {
  const [label, words] = LABEL.exec(text) ?? [];
  if (!label) return text.replace(PART, "");
  const isMoves = asMoves(words?.toUpperCase().match(WORD) ?? []).every((move) => /^[UDLR]$/.test(move));
  return isMoves ? text : text.slice(label.length);
}

/** The words, in capitals. A sign that is not understood is a word too, so that it is not passed over. */
export function readWords(text: string): string[] {
  const plain = withoutLabel(text).toUpperCase();
  // Between codes or letters an arrow only links them.
  const links = /[\p{L}\d]/u.test(plain) ? /--?>|=>|→/g : /--?>|=>/g;
  const unlinked = plain.replace(links, " ").replace(/(\d\d)-(?=\d)/g, "$1 ");
  // Where spaces keep numbers apart, a comma without one stands between thousands.
  const joined = /\d,?\s+\d/.test(unlinked) ? unlinked.replace(/(\d),(?=\d{3}(?!\d))/g, "$1") : unlinked;
  return joined.replace(/(\d)\.0+(?![.\d])/g, "$1").match(WORD) ?? [];
}

/** `UDLR` is four moves, and `up` or `↑` is `U`. */
export const asMoves = (words: string[]): string[] =>
  words.flatMap((word) => (/^[UDLR]+$/.test(word) ? [...word] : (MOVE_WORDS.get(word) ?? word)));

/** The moves that are drawn as `^`, `v`, `<` and `>`, if the text is nothing else. */
export function readArrowheads(text: string): string[] | undefined {
  const signs = withoutLabel(text).replace(/[\s,"'[\]]/g, "");
  return /^[<>^v]+$/.test(signs) ? [...signs].map((sign) => "UDLR"["^v<>".indexOf(sign)]) : undefined;
}

export function readNumbers(text: string): number[] {
  // After a word, a dash that stands apart is no minus.
  const plain = withoutLabel(text).replace(/^\s*- /, "-");
  return Array.from(plain.matchAll(NUMBER), ([, sign, whole, fraction = "", exponent = ""]) =>
    Number(sign + whole.replace(/\D/g, "") + fraction.replace(",", ".") + exponent),
  );
}

/** What a printed number can stand for: the length of the shortest route, or of the longest. */
export type Measure = "steps" | "longest";

/** The measure that the text itself names, if any. */
export function measureNamedIn(text: string): Measure | undefined {
  const namesLongest = /longest|part\W*(2|two)|длиннейш|часть\W*2/i.test(text);
  const namesShortest = /shortest|part\W*(1|one)|кратчайш|часть\W*1/i.test(text);
  if (namesLongest === namesShortest) return undefined;
  return namesLongest ? "longest" : "steps";
}
