// The code in view, with an arrow from each wheel to the code one turn up and to the code one turn down.
import { type Box, boxAround, grown, mix } from "../../draw/geometry.js";
import { drawArrowhead, drawCross } from "../../draw/glyphs.js";
import type { Pen } from "../../draw/pen.js";
import { trailColour } from "../../state/scene.js";
import type { Verdict } from "../../types.js";
import { codeInView, type LockView } from "./record.js";

export const NEIGHBOURS_HEIGHT = 170;
const TITLE = 20;
const [CARD_WIDTH, CARD_HEIGHT] = [72, 36];
const PITCH = 78;
const DIGIT_PITCH = 26;
const MIDDLE = (TITLE + NEIGHBOURS_HEIGHT) / 2;

const LOOKS = {
  target: { fill: "open", line: "success" },
  new: { fill: "open", line: "frontier" },
  seen: { fill: 0.1, line: "wall" },
  other: { fill: "panel", line: "wall" },
} as const;

interface Neighbour {
  code: string;
  /** The wheel that was turned, from 0. */
  wheel: number;
  word: Verdict | "target";
  isJudged: boolean;
}

const lookOf = ({ word }: Neighbour) => LOOKS[word === "target" || word === "new" || word === "seen" ? word : "other"];

export function drawNeighbours(pen: Pen, box: Box, { record, scene }: LockView): void {
  const { wheels } = record;
  const code = codeInView(record, scene);
  const index = record.locate(code)?.index ?? null;
  const width = Math.max(200, PITCH * wheels);
  const across = (wheel: number, pitch: number): number => width / 2 + (wheel - (wheels - 1) / 2) * pitch;
  const absence = pen.t(record.questions.shade(Number(code)).kind === "blocked" ? "dead" : "unreached");

  pen.fitted(box, [width, NEIGHBOURS_HEIGHT], () => {
    const title = index === null ? `${code}: ${absence}` : pen.t("neighboursOf", code);
    pen.text(title, [width / 2, 8], { size: 13, colour: "muted", align: "center", room: width });
    pen.rect(boxAround([width / 2, MIDDLE], wheels * DIGIT_PITCH + 8, 28), "open", 8, trailColour(scene), 2);
    for (const [wheel, digit] of [...code].entries()) {
      pen.text(digit, [across(wheel, DIGIT_PITCH), MIDDLE + 1], { size: 19, bold: true, mono: true, align: "center" });
    }
    if (index === null) return;
    for (const [at, { name, verdict }] of record.judge(index).entries()) {
      if (name === null) continue;
      const [wheel, side] = [Math.floor(at / 2), at % 2 ? 1 : -1];
      const word = verdict !== "dead" && name === record.setting.target ? "target" : verdict;
      const neighbour: Neighbour = { code: name, wheel, word, isJudged: name === scene.judged?.code };
      const reach = (NEIGHBOURS_HEIGHT - TITLE - CARD_HEIGHT) / 2 - 2;
      const card = boxAround([across(wheel, PITCH), MIDDLE + side * reach], CARD_WIDTH, CARD_HEIGHT);
      const from = [across(wheel, DIGIT_PITCH), MIDDLE + side * 16];
      const to = [across(wheel, PITCH - 14), MIDDLE + side * (reach - CARD_HEIGHT / 2 - 2)];
      pen.segment(from, mix(from, to, 0.92), lookOf(neighbour).line, 1.75, word === "dead");
      if (word === "dead") drawCross(pen, mix(from, to, 0.9), 3.5);
      else drawArrowhead(pen, from, to, 7, lookOf(neighbour).line);
      drawCard(pen, card, neighbour);
      for (const marked of scene.marked.filter(({ spot }) => spot.code === name))
        pen.marked.push({ name: marked.name, box: grown(card, 3) });
      pen.hit(card, () => ({ select: name, clickOnly: true }));
    }
    const style = { size: 11, colour: "muted", align: "right" } as const;
    const right = Math.min(width - 2, across(wheels, PITCH));
    pen.text("+1", [right, MIDDLE - 12], style);
    pen.text("−1", [right, MIDDLE + 12], style);
  });
}

function drawCard(pen: Pen, box: Box, neighbour: Neighbour): void {
  const { code, wheel, word, isJudged } = neighbour;
  const [x, y, width] = box;
  const { fill, line } = lookOf(neighbour);
  const border = fill === "open" ? line : undefined;
  pen.rect(box, fill, 6, isJudged ? "accent" : border, isJudged ? 3 : 1.5);
  const style = { size: 14, mono: true };
  const advance = pen.measure("0", style);
  for (const [at, digit] of [...code].entries()) {
    const point = [x + (width - advance * code.length) / 2 + at * advance, y + 12];
    pen.text(digit, point, { ...style, bold: at === wheel, colour: at === wheel ? "text" : "muted" });
  }
  // On a lock, `wall` is a turn that a wrong program leaves out.
  pen.text(pen.t(word === "wall" ? "unturned" : word), [x + width / 2, y + 27], {
    size: 11,
    align: "center",
    room: width - 4,
  });
}
