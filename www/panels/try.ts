// The reader walks the puzzle.
import { html, type TemplateResult } from "lit/html.js";
import { button, group, iconButton, paragraphs } from "../controls/buttons.js";
import { range } from "../draw/geometry.js";
import type { SearchRecord } from "../engine/record.js";
import type { Interaction } from "../state/interaction.js";
import { judgeTrail } from "../state/judge-route.js";
import { triedIn } from "../state/mode.js";
import { spellMoves, spellState } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";

const LISTED_MOVES = 200;

/** Where there are several things to move, a button for each, and the moves of the chosen one. */
function moveButtons(snapshot: Snapshot, record: SearchRecord, interaction: Readonly<Interaction>): TemplateResult[] {
  const { pieces } = snapshot.descriptor.steering;
  const { piece = 1 } = triedIn(snapshot.mode);
  const moves = record.moves.filter((move) => !pieces || pieces.ofMove(move) === piece);
  const buttons = moves.map((move) => button(move, () => interaction.tryMove(move)));
  if (!pieces) return buttons;
  const choose = (other: number): TemplateResult =>
    button(String(other), () => interaction.choosePiece(other), other === piece);
  return [group(snapshot.t(pieces.word), range(pieces.count(record), 1).map(choose)), ...buttons];
}

export function tryPanel(snapshot: Snapshot, record: SearchRecord, interaction: Readonly<Interaction>): TemplateResult {
  const { t } = snapshot;
  const { moves, blocked, comparing } = triedIn(snapshot.mode);
  const trail = record.walk(moves);
  const verdict = comparing || trail.arrived ? judgeTrail(snapshot, record, trail) : undefined;
  const shortest = comparing && (record.route() ?? snapshot.ahead.route);
  const spell = (route: string[]): string => spellMoves(t, route, LISTED_MOVES);
  const sentences = [
    t("youAreAt", spellState(t, record.nameAfter(moves)), t("steps", moves.length), spell(moves)),
    trail.stuck && t("stuck"),
    blocked && t(`blocked-${blocked}`),
    verdict?.end,
    verdict?.stray,
    shortest && t("dotted", spell(shortest.moves)),
  ];
  return html`<div class="row">
      ${moveButtons(snapshot, record, interaction)}
      ${iconButton(t("takeBack"), "undo", () => interaction.takeBack(1), { unusable: !moves.length })}
      ${button(t("restart"), () => interaction.takeBack(Infinity))}
      ${button(t("compare"), () => interaction.compare(!comparing), comparing)}
    </div>
    <div role="status" class="said">${paragraphs(sentences)}</div>
    <p class="hint">${t(snapshot.descriptor.steering.hint)}</p>`;
}
