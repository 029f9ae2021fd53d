// The site's own words, in the page's language.
import { formatter } from "../i18n/format.js";
import type * as english from "../i18n/languages/en.js";

export type Word = keyof typeof english.page;

const files = import.meta.glob<typeof english.page>("../i18n/languages/*.ts", { eager: true, import: "page" });

export const LANGUAGES = new Map(
  Object.entries(files).map(([path, words]) => [path.replace(/.*\/|\.ts$/g, ""), words]),
);

export function say(word: Word, ...values: (string | number)[]): string {
  const { lang } = document.documentElement;
  return formatter(lang, LANGUAGES.get(lang) as typeof english.page)(word, ...values);
}
