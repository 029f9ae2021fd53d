import { type Formatter, formatter } from "./format.js";
import type * as english from "./languages/en.js";

export type Key = keyof typeof english.remarks | keyof typeof english.figure;
export type Translate = Formatter<Key> & { language: string };

// Every file in the folder is a language. Only these two exports are taken, so the page's words stay out of the script.
const remarks = import.meta.glob<typeof english.remarks>("./languages/*.ts", { eager: true, import: "remarks" });
const figures = import.meta.glob<typeof english.figure>("./languages/*.ts", { eager: true, import: "figure" });
const translators = new Map<string, Translate>();

/** For a tag such as `ru-RU`. An unknown language gets English. */
export function translator(tag: string): Translate {
  const wanted = tag.toLowerCase().split(/[-_]/)[0];
  const language = `./languages/${wanted}.ts` in figures ? wanted : "en";
  const file = `./languages/${language}.ts`;
  const translate =
    translators.get(file) ??
    Object.assign(formatter<Key>(language, { ...remarks[file], ...figures[file] }), { language });
  translators.set(file, translate);
  return translate;
}
