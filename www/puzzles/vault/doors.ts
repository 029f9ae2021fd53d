// The hash of the path in view, and the door that each of its first four digits stands for.
import type { Box } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { Colour } from "../../draw/theme.js";
import type { Way } from "../../engine/facts.js";
import { keepEnd } from "../../i18n/abridge.js";
import { trailColour } from "../../state/scene.js";
import { pathInView } from "./path.js";
import type { VaultRecord, VaultScene, VaultSpot } from "./record.js";

const MONO = { size: 13, mono: true };

export function drawDoors(pen: Pen, [left, top, fullWidth, height]: Box, record: VaultRecord, scene: VaultScene): void {
  const { moves, spots, ways } = pathInView(record, scene);
  const { digest, lostZeros } = spots[moves.length];
  const width = Math.min(fullWidth, 340);
  const x = left + (fullWidth - width) / 2;
  const y = top + Math.max(0, height - 124) / 2;

  const passcode = keepEnd(record.passcode, 12);
  const room = Math.floor(width / pen.measure("0", MONO)) - "md5()".length - passcode.length;
  const path = keepEnd(moves.join(""), room);
  write(pen, [x, y + 8], ["md5(", "muted"], [passcode, "text"], [path, trailColour(scene)], [")", "muted"]);
  const lost = "0".repeat(lostZeros);
  const [read, rest] = [digest.slice(0, 4), `${digest.slice(4)}…`];
  write(pen, [x, y + 27], ["  = ", "muted"], [lost, "danger"], [read, "text"], [rest, "muted"]);
  if (lost) {
    const from = x + pen.measure("  = ", MONO);
    pen.segment([from - 2, y + 31], [from + pen.measure(lost, MONO) + 1, y + 22], "danger", 1.5);
  }

  const pitch = (width + 6) / 4;
  for (const [door, move] of record.moves.entries()) {
    drawCard(pen, [x + door * pitch + 1, y + 43, pitch - 8, 56], move, digest[door], ways[door]);
  }
  pen.text(pen.t(ways.length ? "doorRule" : "arrived"), [x, y + 114], { colour: "muted", room: width });
}

function write(pen: Pen, [left, y]: number[], ...pieces: [text: string, colour: Colour][]): void {
  let x = left;
  for (const [text, colour] of pieces) {
    const lettering = { ...MONO, colour, bold: colour !== "muted" };
    pen.text(text, [x, y], lettering);
    x += pen.measure(text, lettering);
  }
}

function drawCard(pen: Pen, box: Box, move: string, digit: string, way?: Way<VaultSpot>): void {
  const [x, y, width] = box;
  const middle = x + width / 2;
  const isOpen = way?.obstacle === null;
  pen.rect(box, isOpen ? "open" : "panel", 6, isOpen ? "key-a" : undefined, 1.5);
  pen.text(`${move} `, [middle, y + 19], { colour: "muted", align: "right", size: 13 });
  pen.text(digit, [middle + 2, y + 18], { size: 21, mono: true, bold: true, colour: isOpen ? "key-a" : "text" });
  if (!way) return;
  const blocked = way.obstacle === "door" ? "shut" : "nowhere";
  const lettering = { colour: isOpen ? "key-a" : "muted", align: "center", bold: isOpen, room: width - 2 } as const;
  pen.text(pen.t(isOpen ? "open" : blocked), [middle, y + 42], lettering);
}
