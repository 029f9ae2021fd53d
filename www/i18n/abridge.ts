// The only ways in which text is cut. Each shows that it was.

/** At most about this many characters. */
export const keepStart = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;

export const keepEnd = (text: string, length: number): string =>
  text.length > length ? `…${text.slice(1 - length).replace(/^[\udc00-\udfff]/, "")}` : text;

export const keepStartAndEnd = (text: string, start: number, end: number): string =>
  text.length > start + end ? keepStart(text, start) + keepEnd(text, end + 1).slice(1) : text;

/** Both ends of a long list, around words for how many items are left out. */
export function keepEnds(
  items: readonly string[],
  most: number,
  leftOut: (count: number) => string,
  link = " ",
): string {
  if (items.length <= most) return items.join(link);
  const half = Math.floor(most / 2);
  return [...items.slice(0, half), `… ${leftOut(items.length - 2 * half)} …`, ...items.slice(-half)].join(link);
}
