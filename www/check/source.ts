// Tells a program's language, and undoes what copying it from a page or a chat has done to it.
import type { Language } from "../runners/protocol.js";

/** In a terminal a program may also be compiled, or be any command. */
export type ProgramLanguage = Language | "cpp" | "java" | "command";

export const MOST_CHARACTERS = 100_000;

/** Languages that do not run here, each with a pattern that only its programs match. */
const OTHERS: [name: string, sign: RegExp][] = [
  ["C++", /^[ \t]*(#include\s*[<"]|public:|using namespace\b)|\bvector<\w+>/m],
  ["C#", /^[ \t]*(using System\b|public\s+(static\s+)?(int|string|void)\s+[A-Z]\w*\()/m],
  ["Java", /^[ \t]*(import java\.|(public|private)\s+(static\s+)?(int|String|void|class)\s)/m],
  ["Go", /^(func \w+\(|package \w+$)/m],
  ["Rust", /^[ \t]*(impl \w+|(pub )?fn \w+\()/m],
  ["Kotlin", /^[ \t]*fun \w+\(/m],
];

const PYTHON_SIGNS =
  /^[ \t]*(def \w+\s*\(|class \w+(\(.*\))?:|from [\w.]+ import |import [\w., ]+$|(if|elif|for|while) [^{;\n]*:[ \t]*$|\w+ = lambda\b|print\b)/gm;
const JAVASCRIPT_SIGNS = /\bfunction\b[\s\w*]*\(|=>|^[ \t]*(const|let|var) |[{;][ \t]*$/gm;

const withoutComments = (source: string): string =>
  source.replace(/"""[\s\S]*?"""|\/\*[\s\S]*?\*\/|(^|\s)(\/\/ |# ).*/g, "");

export function languageOf(source: string): Language | { other: string } {
  const code = withoutComments(source);
  const other = OTHERS.find(([, sign]) => sign.test(code));
  const [python, javascript] = [PYTHON_SIGNS, JAVASCRIPT_SIGNS].map((signs) => code.match(signs)?.length ?? 0);
  if (python > javascript || /^[ \t]*def \w+\s*\(/m.test(code)) return "python";
  return other ? { other: other[0] } : "javascript";
}

/** A string or a comment. */
const PYTHON_TEXT = /("""|''')[\s\S]*?\1|(["'])(\\.|[^\\\n])*?\2|#.*/g;
const ONLY_PYTHON_3 = /->|:=|\bf"|\bnonlocal\b|\bdef \w+\([^)]*\w *: *\w|__future__.*\bdivision\b/;
/** `class Solution(object)` is LeetCode's template for Python 2. */
const PYTHON_2_SIGNS =
  /\bclass Solution\(object\)|\b(xrange|raw_input|iteritems|maxint)\b|(?<!self)\.has_key\(|^[ \t]*((import|from) Queue\b|print +[\w"[])/m;
const DIFFERS_IN_PYTHON_2 = /[^/]\/[^/]|\b(map|filter|zip)\(/;

/**
 * Whether a program looks written for the older dialect: Python 2, or version 5 of LeetCode's priority queues. The
 * question is left open if the other dialect could run it too, with another result.
 */
export function dialectOf(language: ProgramLanguage, source: string): { isOld: boolean; isDialectOpen: boolean } {
  if (language === "javascript") {
    const code = withoutComments(source);
    const hasOldEntries = /PriorityQueue\(\s*\)/.test(code) && /\.element\b|\{[^{}]*\belement\b[^{}]*\} *=/.test(code);
    return { isOld: hasOldEntries || /PriorityQueue\(\s*\{/.test(code), isDialectOpen: code.includes("PriorityQueue") };
  }
  if (language !== "python") return { isOld: false, isDialectOpen: false };
  const code = source.replace(PYTHON_TEXT, (text) => (text.startsWith("#") ? "" : '""'));
  if (ONLY_PYTHON_3.test(code)) return { isOld: false, isDialectOpen: false };
  const isOld = PYTHON_2_SIGNS.test(code);
  return { isOld, isDialectOpen: isOld || DIFFERS_IN_PYTHON_2.test(code) };
}

/** Removes code fences, invisible characters and shared indentation. Every line keeps its number. */
export function tidy(source: string): string {
  const lines = source
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u2002-\u200a\u202f]/g, " ")
    .split(/\r\n?|\n/)
    .map((line) => (/^\s*```[\w+]*\s*$/.test(line) ? "" : line));
  // A method that was copied without its class is indented as a whole.
  const indents = lines.filter((line) => line.trim()).map((line) => line.length - line.trimStart().length);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map((line) => line.slice(shared)).join("\n");
}
