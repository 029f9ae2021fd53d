import { html } from "lit-html";
import { Core } from "../../engine/core.js";
import type { Job } from "../../engine/scheduler.js";
import { button, iconButton } from "../../figure/buttons.js";
import type { View } from "../views.js";
import { passcodeText, VaultModel } from "./model.js";
import { drawDoors, drawRooms } from "./rooms.js";
import { drawTree } from "./tree.js";

const DRAW = { rooms: drawRooms, doors: drawDoors, tree: drawTree };

/** The first passcodes that have a route among this word with a number added. */
function* nearestPasscodes(word: string): Job<string[]> {
  const found: string[] = [];
  const stem = [...word].slice(0, 250).join("");
  for (let number = 1; found.length < 4; number++) {
    const core = new Core({ puzzle: "vault", parts: [stem + number], exact: true }, { maxStates: 20_000 });
    core.advance(Infinity);
    if (core.firstGoal) found.push(stem + number);
    core.free();
    yield;
  }
  return found;
}

export const vaultView: View<VaultModel> = {
  Model: VaultModel,
  parts: { rooms: 250, doors: 124, tree: 290 },
  bareParts: ["rooms", "doors"],
  legend: ["seen", "frontier", "route", "arrival"],
  followsRoute: true,
  draw: (pen, box, model, scene, part) => DRAW[part as keyof typeof DRAW](pen, box, model, scene),

  tools(figure, model) {
    const { t, settings } = figure;
    const { arrivals, core } = model;
    const showRoute = (longest: boolean) => () => {
      figure.change({ route: longest ? "longest" : "shortest", select: undefined });
      const route = model.route(longest);
      if (route) figure.seek(route.moves.length);
    };
    const showArrival = (by: number) => () => {
      const current = arrivals.indexOf(figure.scene(model).anchor?.indices?.at(-1) ?? -1);
      const index = arrivals.at((current + by) % arrivals.length);
      if (index === undefined) return;
      figure.change({ select: model.nameOf(index) });
      figure.seek(core.depthOf(index));
    };
    return figure.bare || !arrivals.length
      ? html``
      : html`${button(t("shortest"), showRoute(false), !settings.longest)}${button(t("longest"), showRoute(true), settings.longest)}
        ${iconButton(t("previousArrival"), "back", showArrival(-1))}${iconButton(t("nextArrival"), "forward", showArrival(1))}`;
  },

  editor(figure, { core }) {
    const nearest = core.status === "unreachable" && figure.compute("nearest", () => nearestPasscodes(core.text));
    if (!nearest) return;
    return html`<p class="hint">${figure.t("nearest")}</p>
      <div class="row">${nearest.map((passcode) => button(passcode, () => figure.edit(passcodeText(passcode))))}</div>`;
  },
};
