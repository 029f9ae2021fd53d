// Unpacks the wasm. LZMA makes the script 7 kB smaller than deflate would, and the libraries that read it are
// larger than that. This reads only what the build writes: a raw stream of known length with lc=3, lp=0, pb=2.

/** Each kind of decision has a table of probabilities of its own, and these are the tables' numbers. */
enum Table {
  None,
  IsMatch,
  IsRepeat,
  IsOlderRepeat,
  IsLongRepeat,
  Alignment,
  Distance,
  Slot,
  Length = 11,
  Literal = 13,
}
const TABLE_SIZE = 1024;
const SIGN = 1 << 31;

/** `packed` holds a byte in each character. */
export function unpackLzma(packed: string, length: number): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(length);
  const odds = new Uint16Array(21 * TABLE_SIZE).fill(1024);
  // The range and the code are unsigned, but held in 32 signed bits, which engines need not box.
  let [read, range, code] = [0, -1, 0];
  while (read < 5) code = (code << 8) | packed.charCodeAt(read++);

  /** Without a table, the two values are equally likely. */
  const bit = (table: Table = Table.None, entry = 0): number => {
    if (!(range >>> 24)) {
      range <<= 8;
      code = (code << 8) | packed.charCodeAt(read++);
    }
    const at = table && table * TABLE_SIZE + entry;
    const bound = table ? Math.imul(range >>> 11, odds[at]) : range >>> 1;
    if ((code ^ SIGN) < (bound ^ SIGN)) {
      range = bound;
      odds[at] += (2048 - odds[at]) >> 5;
      return 0;
    }
    code = (code - bound) | 0;
    range = table ? (range - bound) | 0 : bound;
    odds[at] -= odds[at] >> 5;
    return 1;
  };
  const number = (bits: number, table?: Table, offset = 0, lowFirst = false): number => {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(table, offset + node);
      reversed |= (node & 1) << place;
    }
    return lowFirst ? reversed : node - (1 << bits);
  };

  const distances = [1, 1, 1, 1];
  for (let at = 0, state = 0; at < length; ) {
    const phase = at & 3;
    const afterLiteral = state < 7;
    if (!bit(Table.IsMatch, 4 * state + phase)) {
      // After a match, the byte that the match would have given guides the bits for as long as they agree.
      let node = 1;
      let guided = !afterLiteral;
      for (let place = 7; place >= 0; place--) {
        const guide = guided ? (out[at - distances[0]] >> place) & 1 : -1;
        node = 2 * node + bit(Table.Literal + (out[at - 1] >> 5), 256 * (guide + 1) + node);
        guided = guide === (node & 1);
      }
      out[at++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    const repeat = bit(Table.IsRepeat, state);
    let age = 0;
    while (repeat && age < 3 && bit(Table.IsOlderRepeat, 4 * state + age)) age++;
    let count = 1;
    if (repeat && !age && !bit(Table.IsLongRepeat, 4 * state + phase)) {
      state = afterLiteral ? 9 : 11;
    } else {
      const table = Table.Length + repeat;
      const band = bit(table) && 1 + bit(table, 1);
      count = 2 + 8 * band + (band < 2 ? number(3, table, 8 + 32 * band + 8 * phase) : number(8, table, 256));
      state = (afterLiteral ? 7 : 10) + repeat;
    }
    let distance = distances.splice(repeat ? age : 3, 1)[0];
    if (!repeat) {
      const slot = number(6, Table.Slot + Math.min(count - 2, 3));
      const bits = (slot >> 1) - 1;
      distance = 1 + (slot < 4 ? slot : (2 | (slot & 1)) << bits);
      if (slot > 13) distance += 16 * number(bits - 4) + number(4, Table.Alignment, 0, true);
      else if (slot > 3) distance += number(bits, Table.Distance, 32 * slot, true);
    }
    distances.unshift(distance);
    for (; count--; at++) out[at] = out[at - distance];
  }
  return out;
}
