// The hash of the path in view, and the door that each of its first four digits stands for.

import { type Box, clamp } from "../../draw/geometry.js";
import { drawArrival } from "../../draw/glyphs.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import type { VaultSpot, Way } from "../../engine/facts.js";
import { keepEnd } from "../../i18n/abridge.js";
import { pathInView } from "./path.js";
import type { VaultView } from "./record.js";

export const DOORS_HEIGHT = 124;
const MONO = { size: 13, mono: true };

export function drawDoors(pen: Pen, box: Box, view: VaultView): void {
  const width = clamp(box[2], 250, 340);
  pen.fitted(box, [width, DOORS_HEIGHT], () => drawHashAndCards(pen, width, view));
}

function drawHashAndCards(pen: Pen, width: number, { record, scene }: VaultView): void {
  const { trail, moves, ways, colour } = pathInView(record, scene);
  const { digest, lostZeros } = trail.spots[moves.length];

  const passcode = keepEnd(record.passcode, 12);
  const room = Math.floor(width / pen.measure("0", MONO)) - "md5()".length - passcode.length;
  const path = keepEnd(moves.join(""), room);
  write(pen, [0, 8], ["md5(", "muted"], [passcode, "text"], [path, colour], [")", "muted"]);
  const lost = "0".repeat(lostZeros);
  const [read, rest] = [digest.slice(0, 4), `${digest.slice(4)}…`];
  write(pen, [0, 27], ["  = ", "muted"], [lost, "danger"], [read, "text"], [rest, "muted"]);
  if (lost) {
    const from = pen.measure("  = ", MONO);
    pen.segment([from - 2, 31], [from + pen.measure(lost, MONO) + 1, 22], "danger", 1.5);
  }

  if (!ways.length) {
    pen.rect([1, 43, width - 2, 56], "open", 6, "success", 1.5);
    drawArrival(pen, [27, 71], 12);
    pen.text(pen.t("steps", moves.length), [50, 61], { size: 15, bold: true, colour: "success" });
    pen.text(pen.t("arrived"), [50, 82], { room: width - 56 });
    return;
  }
  const pitch = (width + 6) / 4;
  for (const [door, move] of record.moves.entries()) {
    drawCard(pen, [door * pitch + 1, 43, pitch - 8, 56], move, digest[door], ways[door]);
  }
  pen.text(pen.t("doorRule"), [0, 114], { colour: "muted", room: width });
}

function write(pen: Pen, [left, y]: number[], ...pieces: [text: string, colour: Colour][]): void {
  let x = left;
  for (const [text, colour] of pieces) {
    const style = { ...MONO, colour, bold: colour !== "muted" };
    pen.text(text, [x, y], style);
    x += pen.measure(text, style);
  }
}

function drawCard(pen: Pen, box: Box, move: string, digit: string, way: Way<VaultSpot>): void {
  const [x, y, width] = box;
  const middle = x + width / 2;
  const isOpen = way.obstacle === null;
  pen.rect(box, isOpen ? "open" : "panel", 6, isOpen ? "success" : undefined, 1.5);
  pen.text(`${move} `, [middle, y + 19], { colour: "muted", align: "right", size: 13 });
  pen.text(digit, [middle + 2, y + 18], { size: 21, mono: true, bold: true, colour: isOpen ? "success" : "text" });
  const blocked = way.obstacle === "door" ? "shut" : "nowhere";
  const style = { colour: isOpen ? "success" : "muted", align: "center", bold: isOpen, room: width - 2 } as const;
  pen.text(pen.t(isOpen ? "open" : blocked), [middle, y + 42], style);
}
