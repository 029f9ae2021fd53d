// The wheels, with the code in view on them.
import { type Box, range } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { codeInView, type LockRecord, type LockScene } from "./record.js";

const CAPTION = 26;

export function drawWheels(pen: Pen, [left, top, width, fullHeight]: Box, record: LockRecord, scene: LockScene): void {
  const { wheels, setting } = record;
  const code = codeInView(record, scene);
  const { from = { code }, progress = 1 } = scene.motion ?? {};
  // The last input may have had fewer wheels.
  const before = from.code.padStart(wheels, "0");
  // A target that is only pointed at, or that is a dead end, opens nothing.
  const isOpen = scene.trail?.arrived === true && scene.at >= scene.trail.moves.length;
  const height = Math.min(fullHeight - CAPTION, 170);
  const pitch = Math.min(68, (width - 16) / wheels);
  const x = left + (width - pitch * wheels) / 2;
  const y = top + (fullHeight - CAPTION - height) / 2;
  const middle = y + height / 2;

  pen.rect([x - 7, y, pitch * wheels + 14, height], "wall", 14);
  for (const wheel of range(wheels)) {
    const drum: Box = [x + wheel * pitch + 3, y + 8, pitch - 6, height - 16];
    // The short way round, as a wheel turns.
    const turn = ((Number(code[wheel]) - Number(before[wheel]) + 15) % 10) - 5;
    drawDrum(pen, drum, Number(code[wheel]) - turn * (1 - progress) ** 2, isOpen);
    pen.hit(drum, (_, pointerY) => ({ move: `${wheel + 1}${pointerY < middle ? "-" : "+"}` }));
    if (scene.cursor?.col === wheel && scene.trail) pen.rect(drum, undefined, 7, "accent", 3);
  }
  const slot: Box = [x - 3, middle - height * 0.165, pitch * wheels + 6, height * 0.33];
  pen.rect(slot, undefined, 6, isOpen ? "key-a" : "frontier", 2.5);
  const caption = isOpen ? pen.t("opened") : `${pen.t("target")} ${setting.target}`;
  const lettering = { size: 13, align: "center", bold: isOpen, colour: isOpen ? "key-a" : "muted" } as const;
  pen.text(caption, [left + width / 2, y + height + 15], lettering);
}

/** One wheel, turned to a digit or to between two. */
function drawDrum(pen: Pen, drum: Box, position: number, isOpen: boolean): void {
  const { context } = pen;
  const [x, y, width, height] = drum;
  const radius = height / 2;
  const size = Math.min(radius * 0.66, (width + 6) * 0.75);
  pen.rect(drum, "open", 7);
  pen.within(1, drum, () => {
    for (const digit of range(5, Math.round(position) - 2)) {
      const angle = (digit - position) * (Math.PI / 5);
      pen.within(Math.max(0, Math.cos(angle)) ** 5, drum, () => {
        context.transform(1, 0, 0, Math.cos(angle), x + width / 2, y + radius + Math.sin(angle) * radius * 1.08);
        const colour = isOpen ? "key-a" : "text";
        pen.text(String((digit + 20) % 10), [0, 1], { size, bold: true, align: "center", colour });
      });
    }
    const shade = context.createLinearGradient(0, y, 0, y + height);
    for (const [at, ink] of ["#0005", "#0000", "#0000", "#0005"].entries()) shade.addColorStop(at / 3, ink);
    context.fillStyle = shade;
    context.fillRect(...drum);
  });
}
