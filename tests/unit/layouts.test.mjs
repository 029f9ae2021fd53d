import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./fixtures.mjs";

const { range } = await load("draw/geometry");
const { Grid, WHOLE } = await load("draw/grid");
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
  const { layOutParts, layOutPanes } = await load("draw/picture-layout");
  const sizes = [
    { width: 220, height: 124 },
    { width: 280, height: 170, aside: true },
    { width: 320, height: 300, isMap: true },
  ];
  for (const room of SCREENS) {
    for (const count of [1, 2]) {
      const boxes = layOutPanes(room, count).flatMap((pane) => layOutParts(pane, sizes));
      assert.equal(boxes.length, 3 * count);
      assertApartInside(boxes, room);
    }
  }
  const lefts = (room) => layOutParts(room, sizes).map(([x]) => x);
  assert.deepEqual(SCREENS.slice(0, 2).map(lefts), [
    [4, 4, 4],
    [4, 4, 4 + ((760 - 20) * 280) / 600 + 20],
  ]);
});

test("a grid finds each cell in view under its own centre, at any zoom", () => {
  for (const zoom of [1, 3, 40]) {
    for (const slant of [{}, { lean: 0.8, aspect: 0.4 }]) {
      const grid = new Grid(
        SCREENS[1],
        { rows: 31, cols: 77 },
        { ratio: 1.5, camera: { x: 0.9, y: 0.2, zoom }, ...slant },
      );
      assert(isInside(grid.box, [3, 27, 762, 422]));
      for (const cell of grid.corners) assert.deepEqual(grid.cellAt(grid.centre(cell)), cell);
    }
  }
});

test("zooming keeps the cell under the pointer, and dragging carries it along", async () => {
  const { dragged } = await load("draw/camera");
  for (const slant of [{}, { lean: 0.8, aspect: 0.5 }]) {
    const gridFor = (camera) => new Grid([0, 0, 900, 400], { rows: 20, cols: 20 }, { camera, ...slant });
    for (const zoom of [1, 2]) {
      const [camera, cell] = [
        { ...WHOLE, zoom },
        { row: 12, col: 7 },
      ];
      const point = gridFor(camera).centre(cell);
      assert.deepEqual(gridFor(dragged(camera, gridFor(camera), point, point, 2)).cellAt(point), cell);
    }
    const camera = { ...WHOLE, zoom: 4 };
    const cell = gridFor(camera).cellAt([400, 300]);
    assert.deepEqual(gridFor(dragged(camera, gridFor(camera), [400, 300], [520, 180])).cellAt([520, 180]), cell);
  }
});

test("floors stand apart and in their groups, or give way to the overview", async () => {
  const { arrangeFloors, marginsOf, planMaps } = await load("puzzles/maze/flat-layout");
  const siteOf = (box, shape = { rows: 7, cols: 9 }) => ({ box, shape, margins: marginsOf({ labels: ["axes"] }) });
  for (const room of SCREENS) {
    for (const groups of [[1], [1, 2, 2, 1], [1, 3, 3, 1]]) {
      const count = groups.reduce((sum, size) => sum + size);
      const arrangement = arrangeFloors(siteOf(room), groups);
      for (const reached of range(count, 1)) {
        const { boxes } = planMaps(
          siteOf(room),
          arrangement,
          range(count).map((at) => (at < reached ? 1 : 0.4)),
        );
        assert.equal(boxes.length, count);
        assertApartInside(boxes, room);
      }
    }
    assert.equal(arrangeFloors(siteOf(room, { rows: 81, cols: 81 }), [1, 2, 1]), undefined);
  }
  const arrangement = arrangeFloors(siteOf(SCREENS[1]), [1, 2, 2, 1]);
  const { boxes } = planMaps(siteOf(SCREENS[1]), arrangement);
  assert.deepEqual([arrangement.grouping, boxes[1][0]], ["columns", boxes[2][0]]);
});

test("the stack's levels rise one over another, so that a lift is upright", async () => {
  const { planLevels } = await load("puzzles/maze/stack-layout");
  const shape = { rows: 7, cols: 9 };
  for (const box of SCREENS) {
    const { rooms, projection } = planLevels(
      { box, shape, nameWidth: 80, axis: { width: 0, height: 0 } },
      [1, 2, 2, 1],
    );
    const grids = rooms.map((level) => level.map((room) => new Grid(room, shape, projection)));
    const extentOf = ({ outline: [[, top], [right], , [left, bottom]] }) => [left, top, right - left, bottom - top];
    assertApartInside(grids.flat().map(extentOf), box);
    const lift = grids.map(([main]) => main.centre({ row: 2, col: 5 }));
    for (const level of range(3, 1)) {
      assert(Math.abs(lift[level][0] - lift[0][0]) < SLACK && lift[level][1] < lift[level - 1][1]);
    }
  }
});

test("a retraced stretch runs beside itself, and every stretch is square", async () => {
  const { Lanes } = await load("draw/lanes");
  const cells = [
    [0, 0],
    [0, 1],
    [0, 2],
    [0, 1],
    [0, 0],
    [0, 1],
    [1, 1],
  ].map(([row, col]) => ({ row, col }));
  const line = new Lanes(cells).line(new Grid([0, 0, 150, 100], { rows: 2, cols: 3 }), 0, 6, 0.2);
  assert.deepEqual([line[0][1], line[2][1], line[4][1]].map(Math.round), [25, 35, 15]);
  for (const [at, [x, y]] of line.slice(1).entries()) assert(x === line[at][0] || y === line[at][1]);
});

test("each floor has a tile of its own, found under the pointer and covered by its stretch alone", async () => {
  const { layOutTiles, rankAt, stretchBoxes, tileBox } = await load("puzzles/maze/overview-layout");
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

test("the map of codes has the start in its middle, or two wheels in their own order, and each code in one cell", async () => {
  const { CodeMap } = await load("puzzles/lock/map");
  for (const [start, middle] of [
    ["7", [0, 7]],
    ["29", [2, 9]],
    ["905", [4, 44]],
    ["0000", [44, 44]],
    ["1839", [44, 44]],
  ]) {
    const map = new CodeMap(start);
    assert.deepEqual(Object.values(map.cellOf(start)), middle);
    for (const code of range(10 ** start.length)) assert.equal(map.codeAt(map.cellOf(code)), code);
  }
  const around = ["0009", "0001", "0900", "0100", "0090", "1000"].map((code) =>
    Object.values(new CodeMap("0000").cellOf(code)),
  );
  assert.deepEqual(around, [
    [44, 43],
    [44, 45],
    [43, 44],
    [45, 44],
    [44, 34],
    [54, 44],
  ]);
});

test("the map of codes names each row and column by its own digits, and no two labels meet", async () => {
  const { CodeMap, layOutCodes } = await load("puzzles/lock/map");
  for (const wheels of range(6, 1)) {
    for (const zoom of [1, 16]) {
      const map = new CodeMap("730519".slice(0, wheels));
      const { grid, rowLabels, colLabels } = layOutCodes(SCREENS[1], map, 1, { x: 0.3, y: 0.6, zoom });
      assert.equal(grid.rows * grid.cols, 10 ** wheels);
      assert(colLabels.length > 0);
      for (const { text, point } of [...colLabels, ...rowLabels]) {
        assert.match(
          String(map.codeAt(grid.cellAt(point))).padStart(wheels, "0"),
          new RegExp(`^${text.replaceAll("·", ".")}$`),
        );
      }
      const boxes = [
        ...colLabels.map(({ point: [x, y] }) => [x - 3 * wheels, y - 5, 6 * wheels, 10]),
        ...rowLabels.map(({ point: [x, y] }) => [x - 6 * wheels, y - 5, 6 * wheels, 10]),
      ];
      assertApartInside(boxes, SCREENS[1]);
    }
  }
});
