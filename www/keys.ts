/** A key's letter: by what it types where the layout is Latin, and else by its position. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
