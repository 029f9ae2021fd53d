import assert from "node:assert/strict";
import { test } from "node:test";
import { hostFigure, load } from "./rig.mjs";

const { Grid, WHOLE, range } = await load("draw/grid");
const SCREENS = [
  [4, 4, 330, 500],
  [4, 28, 760, 420],
  [10, 20, 1500, 440],
];
const SLACK = 1e-6;

const isInside = ([x, y, width, height], [left, top, fullWidth, fullHeight]) =>
  x >= left - SLACK &&
  y >= top - SLACK &&
  x + width <= left + fullWidth + SLACK &&
  y + height <= top + fullHeight + SLACK;

const overlap = ([x, y, width, height], [left, top, otherWidth, otherHeight]) =>
  x + SLACK < left + otherWidth &&
  left + SLACK < x + width &&
  y + SLACK < top + otherHeight &&
  top + SLACK < y + height;

function assertApartInside(boxes, room) {
  for (const [at, box] of boxes.entries()) {
    assert(isInside(box, room), `${box} leaves ${room}`);
    const other = boxes.slice(at + 1).find((other) => overlap(box, other));
    assert.equal(other, undefined, `${box} covers ${other}`);
  }
}

test("two searches and their parts share the picture, side by side only where it is wide", async () => {
  const { layOutParts, layOutShots } = await load("draw/picture");
  for (const room of SCREENS) {
    for (const count of [1, 2]) {
      const boxes = layOutShots(room, count).flatMap((shot) => layOutParts(shot, [150, 124, 320]));
      assert.equal(boxes.length, 3 * count);
      assertApartInside(boxes, room);
    }
  }
  const lefts = (room) => layOutParts(room, [150, 124, 320]).map(([x]) => x);
  assert.deepEqual(SCREENS.slice(0, 2).map(lefts), [
    [4, 4, 4],
    [4, 4, 348],
  ]);
});

test("a grid finds each cell in view under its own centre, at any zoom", () => {
  for (const zoom of [1, 3, 40]) {
    const grid = new Grid(SCREENS[1], 31, 77, 1.5, { x: 0.9, y: 0.2, zoom });
    assert(isInside(grid.box, [3, 27, 762, 422]));
    for (const cell of grid.corners) assert.deepEqual(grid.cellAt(...grid.centre(cell)), cell);
  }
});

test("zooming keeps the cell under the pointer, and dragging carries it along", async () => {
  const { dragged } = await load("draw/camera");
  const gridFor = (camera) => new Grid([0, 0, 400, 400], 20, 20, 1, camera);
  const camera = { ...WHOLE, zoom: 2 };
  const cell = gridFor(camera).cellAt(100, 300);
  assert.deepEqual(gridFor(dragged(camera, gridFor(camera), [100, 300], [100, 300], 2)).cellAt(100, 300), cell);
  assert.deepEqual(gridFor(dragged(camera, gridFor(camera), [100, 300], [220, 180])).cellAt(220, 180), cell);
});

test("floors stand apart and in their groups, or give way to the overview", async () => {
  const { floorGrid, planFloors } = await load("puzzles/maze/plan");
  const shape = { rows: 7, cols: 9 };
  for (const room of SCREENS) {
    for (const groups of [[1], [1, 2, 2, 1], [1, 3, 3, 1]]) {
      const { boxes } = planFloors(room, shape, groups);
      assert.equal(
        boxes.length,
        groups.reduce((sum, size) => sum + size),
      );
      assertApartInside(boxes, room);
      for (const box of boxes) assert(isInside(floorGrid(box, shape, 1).box, box));
    }
    assert.equal(planFloors(room, { rows: 81, cols: 81 }, [1, 2, 1]), undefined);
  }
  const { grouping, boxes } = planFloors(SCREENS[2], shape, [1, 2, 1]);
  assert.deepEqual([grouping, boxes[1][0]], ["columns", boxes[2][0]]);
});

test("each floor has a tile of its own, found under the pointer and covered by its stretch alone", async () => {
  const { layOutTiles, rankAt, stretchBoxes, tileBox } = await load("puzzles/maze/tiles");
  const sizes = [1, 7, 130, 0, 41];
  for (const [left, top, width] of SCREENS) {
    const room = [left, top, width, 90];
    const tiling = layOutTiles(room, sizes, 2);
    const tiles = sizes.map((size, at) => range(size).map((rank) => tileBox(tiling, tiling.bars[at], rank)));
    assertApartInside(tiles.flat(), room);
    const bar = tiling.bars[2];
    const stretch = stretchBoxes(tiling, bar, 3, 101);
    assert(stretch.length <= 3);
    for (const [rank, tile] of tiles[2].entries()) {
      const [x, y, side] = tile;
      assert.equal(rankAt(tiling, bar, x + side / 2, y + side / 2), rank);
      assert.equal(
        stretch.some((box) => isInside(tile, box)),
        rank >= 3 && rank < 101,
      );
    }
  }
});

test("the map of codes names each row and column by its own digits, and no two labels meet", async () => {
  const { codeAt, layOutCodes } = await load("puzzles/lock/map");
  for (const wheels of range(6, 1)) {
    for (const zoom of [1, 16]) {
      const { grid, rowLabels, colLabels } = layOutCodes(SCREENS[1], wheels, 1, { x: 0.3, y: 0.6, zoom });
      assert.equal(grid.rows * grid.cols, 10 ** wheels);
      assert(colLabels.length > 0);
      const names = (text, cell) =>
        new RegExp(`^${text.replaceAll("·", ".")}$`).test(String(codeAt(grid.cols, cell)).padStart(wheels, "0"));
      for (const { text, point } of colLabels) assert(names(text, grid.cellAt(...point)), text);
      for (const { text, point } of rowLabels) {
        const cell = { row: Number.parseInt(text, 10), col: 0 };
        assert(names(text, cell) && Math.abs(grid.centre(cell)[1] - point[1]) <= 3 + grid.cellHeight / 2, text);
      }
      const boxes = [
        ...colLabels.map(({ point: [x, y] }) => [x - 3 * wheels, y - 5, 6 * wheels, 10]),
        ...rowLabels.map(({ point: [x, y] }) => [x - 6 * wheels, y - 5, 6 * wheels, 10]),
      ];
      assertApartInside(boxes, [-1e4, 0, 2e4, 470]);
    }
  }
});

test("a tree of paths gives each its own place, one level to the right of its parent", async () => {
  const { layOutBranch } = await load("puzzles/vault/branch");
  const { record } = (await hostFigure({ puzzle: "vault", input: "key2728" })).figure;
  for (const room of SCREENS) {
    const { nodes, pitchX, radius } = layOutBranch(room, record, 0, record.last);
    assert.equal(nodes.size, record.visited);
    const boxes = [...nodes.values()].map(({ point: [x, y] }) => [x - radius, y - radius, 2 * radius, 2 * radius]);
    assertApartInside(boxes, room);
    for (const index of range(record.visited - 1, 1)) {
      const gap = nodes.get(index).point[0] - nodes.get(record.parent(index)).point[0];
      assert(Math.abs(gap - pitchX) < SLACK);
    }
  }
});
