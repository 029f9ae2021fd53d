// The reader walks the puzzle.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, choice, group, iconButton, paragraphs } from "../controls/buttons.js";
import { range } from "../draw/geometry.js";
import type { SearchRecord } from "../engine/record.js";
import type { Interaction } from "../state/interaction.js";
import { judgeTrail } from "../state/judge-route.js";
import { triedIn } from "../state/mode.js";
import { moreMoves, spellMoves, spellState } from "../state/sentences.js";
import type { Snapshot } from "../state/snapshot.js";

const LISTED_MOVES = 200;
const MOST_CHOICES = 200;

/** The moves of the reader's state, after a choice of the start if there are several. */
function ownMoveButtons(
  snapshot: Snapshot,
  record: SearchRecord,
  interaction: Readonly<Interaction>,
): TemplateResult[] {
  const { t, mode } = snapshot;
  const { moves, start = 0 } = triedIn(mode);
  const ways = record.waysAfter(moves, start);
  const buttons = ways.slice(0, MOST_CHOICES).map(({ move }) => button(move, () => interaction.tryMove(move)));
  if (ways.length > MOST_CHOICES) buttons.push(html`<span>${moreMoves(t, ways.length, MOST_CHOICES)}</span>`);
  const count = record.size(0);
  if (count < 2) return buttons;
  const starts = range(Math.min(count, MOST_CHOICES)).map((at) => [
    String(at),
    t("fromStart", spellState(snapshot, record.nameOf(at))),
  ]);
  const label = count > MOST_CHOICES ? t("someStates", MOST_CHOICES, count) : t("startCount", count);
  return [choice(label, String(start), starts, (at) => interaction.chooseStart(Number(at))), ...buttons];
}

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
  const { moves, start, blocked, comparing } = triedIn(snapshot.mode);
  const trail = record.walk(moves, start);
  const verdict = comparing || trail.arrived ? judgeTrail(snapshot, record, trail) : undefined;
  const shortest = comparing && (record.route() ?? snapshot.ahead.route);
  const spell = (route: string[]): string => spellMoves(snapshot, route, LISTED_MOVES);
  const sentences = [
    t("youAreAt", spellState(snapshot, record.nameAfter(moves, start)), t("steps", moves.length), spell(moves)),
    trail.stuck && t("stuck"),
    blocked && t(`blocked-${blocked}`),
    verdict?.end,
    verdict?.stray,
    shortest && t("dotted", spell(shortest.moves)),
  ];
  return html`<div class="row actions">
      ${(snapshot.descriptor.hasOwnMoves ? ownMoveButtons : moveButtons)(snapshot, record, interaction)}
      ${iconButton(t("takeBack"), "undo", () => interaction.takeBack(1), { unusable: !moves.length })}
      ${button(t("restart"), () => interaction.takeBack(Infinity))}
      ${record.hasGoal ? button(t("compare"), () => interaction.compare(!comparing), comparing) : nothing}
    </div>
    <div role="status">${paragraphs(sentences)}</div>
    <p class="hint advice">${t(snapshot.descriptor.steering.hint)}</p>`;
}
