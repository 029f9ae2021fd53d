// What the crate tells a maze's views, held against the layers themselves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure } from "./fixtures.mjs";

/** Its middle layers are wide enough to be counted while they are found, and it has more floors than a picture shows. */
const ROOM = "a.b.c.d\n.e.f.g.\nh.i.j.k\n.l.@.m.\nn.o.p.q\n.......\n.......";
const keyCount = (mask) => mask.toString(2).replaceAll("0", "").length;
const maskOf = (keys) => [...keys].reduce((mask, key) => mask | (1 << (key.charCodeAt(0) - 97)), 0);
const sorted = (numbers) => [...numbers].sort((one, other) => one - other);

test("a layer's floors, frontier and busiest floors are those of its states", async () => {
  const { record } = (await hostFigure({ input: ROOM })).figure.snapshot();
  const ranks = new Map();
  const reached = Array(record.keys.length + 1).fill(0);
  let widest = 0;
  for (let depth = 0; depth < record.layerCount; depth++) {
    const { row, col, keys } = record.arrays(depth);
    const counts = new Map();
    for (const mask of keys) counts.set(mask, (counts.get(mask) ?? 0) + 1);
    for (const mask of counts.keys()) if (!ranks.has(mask)) ranks.set(mask, reached[keyCount(mask)]++);
    widest = Math.max(widest, keys.length);

    assert.deepEqual(
      [record.questions.liveFloorCount(depth), record.questions.floorsReachedBy(depth)],
      [counts.size, ranks.size],
    );
    const busiest = record.questions.busiestFloors(depth, 3);
    const most = sorted(counts.values()).slice(-3);
    assert.deepEqual(sorted(busiest.map((floor) => counts.get(maskOf(floor.keys)))), most);
    const squares = (floor) =>
      sorted(
        new Set(row.map((_, at) => row[at] * 7 + col[at]).filter((_, at) => !floor || keys[at] === maskOf(floor.keys))),
      );
    for (const floor of [undefined, ...busiest])
      assert.deepEqual(sorted(record.questions.frontier(depth, floor?.id)), squares(floor));
    for (const floor of busiest) assert.equal(floor.rank, ranks.get(maskOf(floor.keys)));

    const groups = record.questions.groups(depth);
    assert.deepEqual(
      groups.map((group) => group.reached),
      reached,
    );
    const isLive = groups.map(({ size, live }) =>
      live.reduce((marks, { start, end }) => marks.fill(1, start, end), new Uint8Array(size)),
    );
    for (const mask of counts.keys()) assert.equal(isLive[keyCount(mask)][ranks.get(mask)], 1);
    const marked = isLive.reduce((sum, marks) => sum + marks.reduce((count, mark) => count + mark, 0), 0);
    if (ranks.size <= 8192) assert.equal(marked, counts.size);
    assert.ok(groups.flatMap((group) => group.live).length < 4200, "few stretches cross, however many floors");
  }
  assert.ok(widest > 200_000 && ranks.size > 8192, `${widest} states, ${ranks.size} floors`);
});
