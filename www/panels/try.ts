// The reader walks the puzzle.
import { html, type TemplateResult } from "lit/html.js";
import { button, iconButton, paragraphs } from "../controls/buttons.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "../state/figure.js";
import { triedIn } from "../state/mode.js";
import { shorten } from "../state/sentences.js";
import { explainEnd, explainStray, verdictOn } from "../state/trace.js";

const LISTED_MOVES = 200;

const spell = (moves: string[]): string => moves.slice(-LISTED_MOVES).join(" ");

export function tryPanel(figure: Figure, record: SearchRecord): TemplateResult {
  const { t } = figure;
  const { moves, blocked, comparing } = triedIn(figure.state.mode);
  const trail = record.walk(moves);
  const isJudged = (comparing || trail.arrived) && record.result.steps !== null;
  const verdict = isJudged && verdictOn(figure, record, trail);
  const shortest = comparing && record.route();
  const sentences = [
    t("youAreAt", shorten(record.nameAfter(moves)), t("steps", moves.length), spell(moves)),
    blocked && t(`blocked-${blocked}`),
    ...(verdict ? [explainEnd(t, trail, verdict), ...explainStray(t, trail, verdict)] : []),
    shortest && t("dotted", spell(shortest.moves)),
  ];
  return html`<div class="row">
      ${record.moves.map((move) => button(move, () => figure.tryMove(move)))}
      ${iconButton(t("takeBack"), "undo", () => figure.takeBack(1), !moves.length)}
      ${button(t("restart"), () => figure.takeBack(Infinity))}
      ${button(t("compare"), () => figure.compare(!comparing), comparing)}
    </div>
    <div role="status" class="said">${paragraphs(sentences)}</div>
    <p class="hint">${t(figure.descriptor.steering.hint)}</p>`;
}
