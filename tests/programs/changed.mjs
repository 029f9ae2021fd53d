/** A program with some of its text replaced. Each replacement must apply. */
export function changed(source, ...replacements) {
  for (const [old, replacement] of replacements) {
    if (!source.includes(old)) throw new Error(`There is no “${old}”`);
    source = source.replace(old, () => replacement);
  }
  return source;
}
