// The neighbours of the code in view: a column for each wheel, turned up and turned down.
import type { Box } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import type { Verdict } from "../../types.js";
import { codeInView, type LockRecord, type LockScene } from "./record.js";

const LOOKS = {
  target: { fill: "open", border: "key-a" },
  new: { fill: "open", border: "frontier" },
  seen: { fill: 0.1, border: undefined },
  other: { fill: "panel", border: undefined },
} as const;

interface Card {
  code: string;
  /** The wheel that was turned, from 0. */
  wheel: number;
  word: Verdict | "target";
  isJudged: boolean;
}

export function drawNeighbours(
  pen: Pen,
  [left, top, fullWidth, height]: Box,
  record: LockRecord,
  scene: LockScene,
): void {
  const code = codeInView(record, scene);
  const index = record.locate(code)?.index ?? null;
  const width = Math.min(fullWidth, 84 * record.wheels + 24);
  const x = left + (fullWidth - width) / 2;
  const y = top + Math.max(0, height - 124) / 2;
  const drawTitle = (title: string): void =>
    pen.text(title, [left + fullWidth / 2, y + 8], { size: 13, colour: "muted", align: "center" });
  if (index === null) {
    drawTitle(`${code}: ${pen.t(record.shade(Number(code)) === "blocked" ? "dead" : "unreached")}`);
    return;
  }
  drawTitle(pen.t("neighboursOf", code));
  for (const [line, sign] of ["+1", "−1"].entries())
    pen.text(sign, [x, y + 46 + line * 50], { size: 11, colour: "muted" });
  const pitch = (width - 20) / record.wheels;
  for (const [at, { name, verdict }] of record.judge(index).entries()) {
    if (name === null) continue;
    const [wheel, line] = [Math.floor(at / 2), at % 2];
    const box: Box = [x + 22 + wheel * pitch, y + 24 + line * 50, pitch - 4, 44];
    const word = verdict !== "dead" && name === record.setting.target ? "target" : verdict;
    drawCard(pen, box, { code: name, wheel, word, isJudged: name === scene.judged?.code });
    pen.hit(box, () => ({ select: name, clickOnly: true }));
  }
}

function drawCard(pen: Pen, box: Box, { code, wheel, word, isJudged }: Card): void {
  const [x, y, width] = box;
  const { fill, border } = LOOKS[word === "target" || word === "new" || word === "seen" ? word : "other"];
  pen.rect(box, fill, 6, isJudged ? "accent" : border, isJudged ? 3 : 1.5);
  const lettering = { size: Math.min(15, (width - 4) / code.length / 0.62), mono: true };
  const advance = pen.measure("0", lettering);
  for (const [at, digit] of [...code].entries()) {
    const point = [x + (width - advance * code.length) / 2 + at * advance, y + 15];
    pen.text(digit, point, { ...lettering, bold: at === wheel, colour: at === wheel ? "text" : "muted" });
  }
  if (word === "dead") pen.segment([x + 6, y + 15], [x + width - 6, y + 15], "text");
  pen.text(pen.t(word), [x + width / 2, y + 33], { size: width < 58 ? 9 : 11, align: "center", room: width });
}
