import { html, type TemplateResult } from "lit-html";
import type { Obstacle } from "../engine/core.js";
import { button, iconButton, paragraphs } from "../figure/buttons.js";
import type { Figure } from "../figure/figure.js";
import type { Model } from "../puzzles/model.js";
import { judgeRoute, shortestRoutes } from "../study/diagnose.js";

export function takeBack(figure: Figure, count: number): void {
  figure.tried = figure.tried.slice(0, -count);
  figure.fill({ blocked: undefined });
}

export function tryPanel(figure: Figure, model: Model): TemplateResult {
  const { t, tried, form, comparing } = figure;
  const { core } = model;
  const trail = core.walk(tried);
  const spell = (moves: number[]): string => core.nameMoves(moves.slice(-200)).join(" ");
  const judging = comparing || trail.end === "goal";
  const onRoute = judging && core.result.steps !== null && figure.compute("routes", () => shortestRoutes(model));
  const shortest = comparing && model.route();
  const compare = (): void => {
    figure.comparing = !comparing;
    figure.invalidate();
  };
  return html`<div class="row">
      ${core.moveNames.map((name, move) => button(name, () => figure.tryMove(move)))}
      ${iconButton(t("takeBack"), "undo", () => takeBack(figure, 1), !tried.length)}
      ${button(t("restart"), () => takeBack(figure, Infinity))}${button(t("compare"), compare, comparing)}
    </div>
    <div role="status" class="said">${paragraphs([
      t(
        "youAreAt",
        model.name(trail.spots[tried.length], () => tried.slice(-30)),
        t("steps", tried.length),
        spell(tried),
      ),
      form.blocked && t(`blocked-${form.blocked as Obstacle}`),
      ...(onRoute ? judgeRoute(t, model, trail, onRoute) : []),
      shortest && t("dotted", spell(shortest.moves)),
    ])}</div>
    <p class="hint">${t(model.puzzle === "lock" ? "tryWheels" : "tryArrows")}</p>`;
}
