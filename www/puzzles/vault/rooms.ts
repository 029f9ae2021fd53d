// The sixteen rooms, and the doors of the path in view.
import { type Box, Grid, range, WHOLE } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawArrival } from "../../draw/picture.js";
import type { Scene } from "../../draw/scene.js";
import type { Obstacle, Trail } from "../../engine/core.js";
import type { VaultModel } from "./model.js";

/** Of a longer trail only the end is drawn, since it would cover every room. */
const TRAIL_STEPS = 32;
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** The path in view, and what stops each move from its end. A path that has arrived has no moves. */
function inView(model: VaultModel, { trail, at }: Scene): [Trail, (Obstacle | undefined)[]] {
  const path = model.core.walk(trail?.moves.slice(0, at) ?? []);
  const ends = path.end ? [] : range(4).map((move) => model.core.walk([...path.moves, move]).end);
  return [path, ends.map((end) => (end === "goal" ? undefined : end))];
}

export function drawRooms(pen: Pen, [left, top, width, height]: Box, model: VaultModel, scene: Scene): void {
  const { bare, depth } = scene;
  const side = Math.min(width, height) - 8;
  const box: Box = [left + (width - side) / 2, top + (height - side) / 2, side, side];
  const grid = new Grid(box, 4, 4, pen.ratio, { ...WHOLE, zoom: Math.max(1, side / 256) });
  const size = grid.cellWidth;
  const counts = model.counts(depth);
  const [{ spots, moves }, obstacles] = inView(model, scene);
  const rooms = range(16).map((room) => ({ row: room >> 2, col: room & 3 }));
  const [x, y, across] = grid.box;
  pen.rect([x - 3, y - 3, across + 6, across + 6], "wall", 8);
  rooms.forEach((cell, room) => {
    const [roomX, roomY] = grid.square(cell);
    const entered = bare ? Infinity : model.entered[room];
    pen.rect(
      [roomX + 2, roomY + 2, size - 4, size - 4],
      entered <= depth ? (0.6 * entered) / Math.max(...model.entered.flat(), 1) : "open",
      4,
    );
    if (room % 15 === 0)
      pen.text(pen.t(room ? "vault" : "start"), [roomX + 6, roomY + size - 11], { size: 10, room: size - 8 });
  });
  drawArrival(pen, grid.centre(rooms[15]), size * 0.19);

  const points = (trail: Trail["spots"]): number[][] =>
    trail.slice(-TRAIL_STEPS).map((spot, step, { length }) => {
      // A slight drift keeps apart the steps that pass through one door.
      const drift = ((length - 1 - step) / Math.max(length, 12)) * size * 0.26;
      return grid.centre(spot).map((position) => position - drift);
    });
  if (scene.ghost) pen.line(points(scene.ghost.spots), "accent", 3, true);
  const trail = points(spots);
  trail.slice(1).forEach((point, step) => {
    pen.within(spots.length > TRAIL_STEPS ? (step + 1) / trail.length : 1, undefined, () =>
      pen.line([trail[step], point], "route", 2.5),
    );
  });
  const [headX, headY] = trail[trail.length - 1];
  obstacles.forEach((obstacle, move) => {
    const [right, down] = DIRECTIONS[move];
    const point = (out: number, along: number): number[] => [
      headX + size * (right * out + down * along),
      headY + size * (down * out + right * along),
    ];
    if (obstacle === "door") pen.line([point(0.5, -0.2), point(0.5, 0.2)], "text", 7);
    if (obstacle) return;
    pen.line([point(0.5, -0.15), point(0.5, 0.15)], "open", 9);
    pen.line([point(0.45, -0.1), point(0.56, 0), point(0.45, 0.1)], "key-a", 2.5);
    const [doorX, doorY] = point(1, 0);
    pen.hit([doorX - size / 2, doorY - size / 2, size, size], () => ({
      move,
      clickOnly: true,
      select: model.name(spots[0], () => [...moves, move]),
    }));
  });
  pen.dot([headX, headY], size * 0.1, "route", "background", 1.5);
  rooms.forEach((cell, room) => {
    const [roomX, roomY] = grid.square(cell);
    const count = counts[room] > 9999 ? `${Math.round(counts[room] / 1000)}k` : String(counts[room]);
    if (counts[room] && !bare) pen.pill(count, [roomX + size - 10 - 3 * count.length, roomY + 13], "frontier");
  });
}

export function drawDoors(pen: Pen, [left, top, fullWidth, height]: Box, model: VaultModel, scene: Scene): void {
  const { core } = model;
  const [{ moves, spots }, obstacles] = inView(model, scene);
  const width = Math.min(fullWidth, 340);
  const [x, y] = [left + (fullWidth - width) / 2, top + Math.max(0, height - 124) / 2];
  const digits = spots[moves.length].value.toString(16).padStart(8, "0");
  const mono = { size: 13, mono: true };
  const room = Math.floor(width / pen.measure("0", mono)) - 5;
  const shorten = (text: string, length: number): string =>
    text.length > length ? `…${text.slice(1 - length)}` : text;
  const passcode = shorten(core.text, 12);
  const write = (line: number, ...pieces: [string, "text" | "muted" | "route"][]): void => {
    let at = x;
    for (const [text, colour] of pieces) {
      const lettering = { ...mono, colour, bold: colour !== "muted" };
      pen.text(text, [at, y + line], lettering);
      at += pen.measure(text, lettering);
    }
  };
  write(
    8,
    ["md5(", "muted"],
    [passcode, "text"],
    [shorten(core.nameMoves(moves).join(""), room - passcode.length), "route"],
    [")", "muted"],
  );
  write(27, ["  = ", "muted"], [digits.slice(0, 4), "text"], [`${digits.slice(4)}…`, "muted"]);
  const pitch = (width + 6) / 4;
  core.moveNames.forEach((name, move) => {
    const open = obstacles.length > 0 && !obstacles[move];
    const middle = x + move * pitch + (pitch - 6) / 2;
    const colour = open ? "key-a" : "muted";
    pen.rect([x + move * pitch + 1, y + 43, pitch - 8, 56], open ? "open" : "panel", 6, open ? colour : undefined, 1.5);
    pen.text(`${name} `, [middle, y + 62], { colour: "muted", align: "right", size: 13 });
    pen.text(digits[move], [middle + 2, y + 61], { size: 21, mono: true, bold: true, colour: open ? colour : "text" });
    const verdict = open ? "open" : obstacles[move] === "door" ? "shut" : "nowhere";
    if (obstacles.length)
      pen.text(pen.t(verdict), [middle, y + 85], { colour, align: "center", bold: open, room: pitch - 10 });
  });
  pen.text(pen.t(obstacles.length ? "doorRule" : "arrived"), [x, y + 114], { colour: "muted", room: width });
}
