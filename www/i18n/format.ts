// Fills a sentence in. `{0}` is the first value. `{0 state|states}` is a number with the word that agrees with
// it; the forms stand in the order zero, one, two, few, many, other, leaving out those that the language lacks.

export type Formatter<Key> = (key: Key, ...values: (string | number)[]) => string;

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"] as const;

export function formatter<Key extends string>(language: string, sentences: Record<Key, string>): Formatter<Key> {
  // Made at the first number: loading a language's rules takes tens of milliseconds.
  let rules: Intl.PluralRules | undefined;
  let numbers: Intl.NumberFormat | undefined;
  let categories: string[] | undefined;
  return (key, ...values) =>
    sentences[key].replace(/\{(\d)(?: ([^}]+))?\}/g, (_, position: string, forms?: string) => {
      const value = values[Number(position)];
      if (typeof value !== "number") return value;
      rules ??= new Intl.PluralRules(language);
      numbers ??= new Intl.NumberFormat(language);
      categories ??= PLURAL_ORDER.filter((category) => rules?.resolvedOptions().pluralCategories.includes(category));
      const number = numbers.format(value).replace("-", "−");
      const words = forms?.split("|");
      return words ? `${number} ${words[categories.indexOf(rules.select(value))] ?? words.at(-1)}` : number;
    });
}
