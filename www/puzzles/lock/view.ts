// The wheels, the neighbours of the code on them, and the map of all codes.
import { type Box, clamp, Grid, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawCross, drawFrontier } from "../../draw/picture.js";
import type { Scene } from "../../draw/scene.js";
import { DEAD, type LockModel } from "./model.js";

const codeInView = (model: LockModel, { mark, trail, at }: Scene): number =>
  (mark ?? trail?.spots[at])?.value ?? model.start;

export function drawWheels(pen: Pen, [left, top, width, fullHeight]: Box, model: LockModel, scene: Scene): void {
  const value = codeInView(model, scene);
  const [code, before] = [value, scene.previous?.value ?? value].map((number) => model.code(number));
  const height = Math.min(fullHeight - 26, 170);
  const pitch = Math.min(68, (width - 16) / model.wheels);
  const [x, y] = [left + (width - pitch * model.wheels) / 2, top + (fullHeight - 26 - height) / 2];
  const middle = y + height / 2;
  const open = value === model.target;
  pen.rect([x - 7, y, pitch * model.wheels + 14, height], "wall", 14);
  for (const wheel of range(model.wheels)) {
    const drum: Box = [x + wheel * pitch + 3, y + 8, pitch - 6, height - 16];
    const radius = drum[3] / 2;
    // The short way round, as a wheel turns.
    const turn = ((Number(code[wheel]) - Number(before[wheel]) + 15) % 10) - 5;
    const position = Number(code[wheel]) - turn * (1 - (scene.rolled ?? 1)) ** 2;
    pen.rect(drum, "open", 7);
    pen.within(1, drum, () => {
      for (const digit of range(5, Math.round(position) - 2)) {
        const angle = (digit - position) * (Math.PI / 5);
        pen.within(Math.max(0, Math.cos(angle)) ** 5, drum, () => {
          pen.context.transform(
            1,
            0,
            0,
            Math.cos(angle),
            drum[0] + drum[2] / 2,
            middle + Math.sin(angle) * radius * 1.08,
          );
          pen.text(String((digit + 20) % 10), [0, 1], {
            size: Math.min(radius * 0.66, pitch * 0.75),
            bold: true,
            align: "center",
            colour: open ? "key-a" : "text",
          });
        });
      }
      const shade = pen.context.createLinearGradient(0, drum[1], 0, drum[1] + drum[3]);
      for (const [at, ink] of ["#0005", "#0000", "#0000", "#0005"].entries()) shade.addColorStop(at / 3, ink);
      pen.context.fillStyle = shade;
      pen.context.fillRect(...drum);
    });
    pen.hit(drum, (_, pointerY) => ({ move: 2 * wheel + Number(pointerY < middle) }));
    if (scene.cursor?.col === wheel && scene.trail) pen.rect(drum, undefined, 7, "accent", 3);
  }
  pen.rect(
    [x - 3, middle - height * 0.165, pitch * model.wheels + 6, height * 0.33],
    undefined,
    6,
    open ? "key-a" : "frontier",
    2.5,
  );
  const caption = open ? pen.t("opened") : `${pen.t("target")} ${model.code(model.target)}`;
  pen.text(caption, [left + width / 2, y + height + 15], {
    size: 13,
    align: "center",
    bold: open,
    colour: open ? "key-a" : "muted",
  });
}

export function drawNeighbours(pen: Pen, [left, top, fullWidth, height]: Box, model: LockModel, scene: Scene): void {
  const code = model.code(codeInView(model, scene));
  const index = model.locate(code)?.index ?? -1;
  const width = Math.min(fullWidth, 84 * model.wheels + 24);
  const [x, y] = [left + (fullWidth - width) / 2, top + Math.max(0, height - 124) / 2];
  const title =
    index < 0
      ? `${code}: ${pen.t(model.depths[Number(code)] === DEAD ? "dead" : "unreached")}`
      : pen.t("neighboursOf", code);
  pen.text(title, [left + fullWidth / 2, y + 8], { size: 13, colour: "muted", align: "center" });
  if (index < 0) return;
  const pitch = (width - 20) / model.wheels;
  for (const [line, sign] of ["+1", "−1"].entries())
    pen.text(sign, [x, y + 46 + line * 50], { size: 11, colour: "muted" });
  for (const { move, name = "", verdict, spot } of model.judge(index)) {
    const box: Box = [x + 22 + (move >> 1) * pitch, y + 24 + (move & 1) * 50, pitch - 4, 44];
    const kind = verdict !== "dead" && spot?.value === model.target ? "target" : verdict;
    const colour = kind === "target" ? "key-a" : kind === "new" ? "frontier" : undefined;
    const judged = spot?.value === scene.judged?.value;
    pen.rect(box, kind === "seen" ? 0.1 : colour ? "open" : "panel", 6, judged ? "accent" : colour, judged ? 3 : 1.5);
    const lettering = { size: Math.min(15, (pitch - 8) / model.wheels / 0.62), mono: true };
    const advance = pen.measure("0", lettering);
    [...name].forEach((digit, wheel) => {
      const turned = wheel === move >> 1;
      pen.text(digit, [box[0] + (box[2] - advance * name.length) / 2 + wheel * advance, box[1] + 15], {
        ...lettering,
        bold: turned,
        colour: turned ? "text" : "muted",
      });
    });
    if (kind === "dead")
      pen.line(
        [
          [box[0] + 6, box[1] + 15],
          [box[0] + box[2] - 6, box[1] + 15],
        ],
        "text",
      );
    pen.text(pen.t(kind), [box[0] + box[2] / 2, box[1] + 33], {
      size: pitch < 62 ? 9 : 11,
      align: "center",
      room: box[2],
    });
    pen.hit(box, () => ({ select: name, clickOnly: true }));
  }
}

export function drawCodes(pen: Pen, [left, top, width, height]: Box, model: LockModel, scene: Scene): void {
  const { depths, rows, cols, core, wheels } = model;
  const { bare, trail } = scene;
  const depth = bare ? -1 : scene.depth;
  const margin = rows > 1 ? 12 + wheels * 6 : 4;
  const grid = new Grid(
    [left + margin, top + 16, width - margin - 6, height - 22],
    rows,
    cols,
    pen.ratio,
    scene.camera,
    rows < cols && rows > 1 ? 10 : 1,
  );
  const [x, y, across, down] = grid.box;
  const [first, last] = grid.corners;
  const size = grid.cellWidth;
  const centre = (value: number): number[] => grid.centre(model.cellOf(value));
  const [open, frontier, dead] = [pen.pixel("open"), pen.pixel("frontier"), pen.pixel(size < 4 ? "text" : "line")];
  const deepest = model.last || 1;
  pen.within(1, grid.box, () => {
    pen.cells(grid, (code) => {
      const seen = depths[code];
      return seen === DEAD ? dead : seen > depth ? open : seen === depth ? frontier : pen.tint(seen / deepest);
    });
  });
  pen.rect(grid.box, undefined, 1, "wall");
  // A faint line wherever the first wheel of either half changes.
  pen.within(0.5, grid.box, () => {
    const [blockWidth, blockHeight] = [(cols * size) / 10, (rows * grid.cellHeight) / 10];
    pen.blocks(
      range(cols > 10 ? 9 : 0, 1).flatMap((at): Box[] => [
        [grid.left + at * blockWidth, y, 0.5, down],
        [x, grid.top + at * blockHeight, across, 0.5],
      ]),
      "line",
    );
  });

  // Rows are labelled 02‥ and columns ‥02, at round numbers as dense as the room allows.
  const label = { size: 10, mono: true, colour: "muted" } as const;
  const low = Math.ceil(wheels / 2);
  const ticks = (from: number, to: number, cell: number, room: number): number[] => {
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * cell >= room) ?? 500;
    return range(to - from + 1, from).filter((at) => at % every === 0);
  };
  for (const col of ticks(first.col, last.col, size, wheels * 6 + 12)) {
    const text = model.code(col).slice(-low).padStart(wheels, "·");
    if (grid.centre({ row: 0, col })[0] + wheels * 3 < left + width)
      pen.text(text, [grid.centre({ row: 0, col })[0], y - 9], { ...label, align: "center" });
  }
  for (const row of rows > 1 ? ticks(first.row, last.row, grid.cellHeight, 26) : []) {
    pen.text(
      model
        .code(row * cols)
        .slice(0, -low)
        .padEnd(wheels, "·"),
      [x - 8, clamp(grid.centre({ row, col: 0 })[1], y + 3, y + down)],
      { ...label, align: "right" },
    );
  }

  pen.within(1, [x - 7, y - 7, across + 14, down + 14], () => {
    const inView = (value: number): boolean => {
      const { row, col } = model.cellOf(value);
      return row >= first.row && row <= last.row && col >= first.col && col <= last.col;
    };
    const layer = (from: number, to: number, draw: (point: number[]) => void): void => {
      if (to - from < 40 || size >= 8)
        core.scan(from, to, (codes) => codes.filter(inView).forEach((code) => void draw(centre(code))));
    };
    const labelled = size > wheels * 7 + 6;
    const radius = labelled ? size * 0.4 : clamp(size * 0.3, 2.8, 7);
    if (!bare && depth < model.layers) {
      layer(core.start(depth), core.start(depth + 1), (point) => drawFrontier(pen, point, radius));
      if (scene.tail)
        layer(core.start(depth + 1), scene.tail, (point) => pen.dot(point, radius, "open", "frontier", 2));
    }
    const deadEnds = model.deadEnds.filter(inView);
    if (deadEnds.length < 1500)
      for (const code of deadEnds)
        drawCross(pen, centre(code), clamp(size * 0.3, deadEnds.length > 60 ? 1.2 : 2.2, 14));
    const route = trail?.spots.slice(0, scene.at + 1).map((spot) => centre(spot.value)) ?? [];
    // A turn that lands far away on the map is dotted, since it passes none of the codes between.
    route.slice(1).forEach((point, at) => {
      const leap = Math.hypot(point[0] - route[at][0], point[1] - route[at][1]) > 1.5 * grid.cellHeight;
      pen.line([route[at], point], "route", 1.75, leap);
    });
    for (const point of route) pen.dot(point, 2.5, "route");
    if (labelled) {
      for (const row of range(last.row - first.row + 1, first.row)) {
        for (const code of range(last.col - first.col + 1, row * cols + first.col)) {
          if (depths[code] !== DEAD)
            pen.text(model.code(code), centre(code), {
              size: 11,
              mono: true,
              align: "center",
              colour: depths[code] === depth ? pen.inkOn("frontier") : "text",
            });
        }
      }
    }
    pen.dot(centre(model.target), Math.max(6.5, size * 0.46), undefined, "key-a", 2.5);
    pen.rect(grid.square(model.cellOf(codeInView(model, scene)), 9), undefined, 2, "route", 2);
    if (scene.cursor && !trail) pen.rect(grid.square(scene.cursor, 11), undefined, 2, "accent", 2.5);
  });
  pen.hit(grid.box, (pointerX, pointerY) => {
    const cell = grid.cellAt(pointerX, pointerY);
    return { cell, select: bare ? undefined : model.code(cell.row * cols + cell.col) };
  });
  pen.zoomable = grid;
}
