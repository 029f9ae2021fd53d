// The wheels, with the code in view on them.
import { type Box, range } from "../../draw/geometry.js";
import type { Pen } from "../../draw/pen.js";
import { codeInView, type LockView } from "./record.js";

const CAPTION = 26;
const SHADOW_BANDS = 9;

export function drawWheels(pen: Pen, [left, top, width, fullHeight]: Box, { record, scene }: LockView): void {
  const { wheels, setting } = record;
  const code = codeInView(record, scene);
  const progress = scene.motion.step;
  const before = scene.trail?.spots[scene.at - 1]?.code ?? code;
  // A target that is only pointed at, or that is a dead end, opens nothing.
  const isOpen = scene.trail?.arrived === true && scene.at >= scene.trail.moves.length && progress === 1;
  const pitch = Math.min(68, (width - 16) / wheels);
  const height = Math.min(fullHeight - CAPTION, 2.4 * pitch + 16, 170);
  const x = left + (width - pitch * wheels) / 2;
  const y = top + (fullHeight - CAPTION - height) / 2;
  const middle = y + height / 2;

  pen.rect([x - 7, y, pitch * wheels + 14, height], "shadow", 14);
  for (const wheel of range(wheels)) {
    const drum: Box = [x + wheel * pitch + 3, y + 8, pitch - 6, height - 16];
    // The short way round, as a wheel turns.
    const turn = ((Number(code[wheel]) - Number(before[wheel]) + 15) % 10) - 5;
    drawDrum(pen, drum, Number(code[wheel]) - turn * (1 - progress), isOpen);
    pen.hit(drum, ([, pointerY]) => ({ move: `${wheel + 1}${pointerY < middle ? "-" : "+"}` }));
    if (scene.cursor?.col === wheel && scene.trail) pen.rect(drum, undefined, 7, "accent", 3);
  }
  const slot: Box = [x - 3, middle - height * 0.165, pitch * wheels + 6, height * 0.33];
  pen.rect(slot, undefined, 6, isOpen ? "success" : "frontier", 2.5);
  const caption = isOpen ? pen.t("opened") : `${pen.t("target")} ${setting.target}`;
  const style = { size: 13, align: "center", bold: isOpen, colour: isOpen ? "success" : "muted" } as const;
  pen.text(caption, [left + width / 2, y + height + 15], style);
}

/** One wheel, turned to a digit or to between two. */
function drawDrum(pen: Pen, drum: Box, position: number, isOpen: boolean): void {
  const { context } = pen;
  const [x, y, width, height] = drum;
  const radius = height / 2;
  const size = Math.min(radius * 0.66, (width + 6) * 0.75);
  pen.rect(drum, "open", 7);
  pen.clipped(drum, () => {
    // The drum darkens towards its top and its bottom.
    for (const band of range(SHADOW_BANDS, 1).map((at) => (at * height) / 3 / SHADOW_BANDS)) {
      const ends: Box[] = [y, y + height - band].map((top) => [x, top, width, band]);
      pen.faded(0.02, () => pen.blocks(ends, "shadow"));
    }
    for (const digit of range(3, Math.round(position) - 1)) {
      const angle = (digit - position) * (Math.PI / 4);
      const inSlot = isOpen ? "success" : "text";
      const colour = digit === Math.round(position) ? inSlot : "muted";
      pen.isolated(() => {
        context.transform(1, 0, 0, Math.cos(angle) ** 1.5, x + width / 2, y + radius + Math.sin(angle) * radius * 0.98);
        pen.text(String((digit + 20) % 10), [0, 1], { size, bold: colour !== "muted", align: "center", colour });
      });
    }
  });
}
