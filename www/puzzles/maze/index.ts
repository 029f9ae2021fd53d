import { html } from "lit-html";
import type { Box } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { drawKey } from "../../draw/picture.js";
import type { Scene } from "../../draw/scene.js";
import { keyLetters } from "../../engine/puzzles.js";
import { button, iconButton, zoomButtons } from "../../figure/buttons.js";
import type { View } from "../views.js";
import { editor, stroke } from "./editor.js";
import { drawFloor, floorName } from "./floor.js";
import { drawFloors } from "./floors.js";
import { type Floor, keyMask, legsOf, MazeModel } from "./model.js";
import { drawOverview, featuredFloors } from "./overview.js";

const HEADING = 24;

const openedFloor = (model: MazeModel, name: string): Floor | undefined =>
  name === "all" ? undefined : model.floorOf(name === "none" ? 0 : keyMask(name));

function draw(pen: Pen, box: Box, model: MazeModel, scene: Scene): void {
  const [x, y, width, height] = box;
  const rest: Box = [x, y + HEADING, width, height - HEADING];
  if (scene.bare || !model.layers) {
    drawFloor(pen, box, model, { ...scene, bare: true }, undefined, scene.camera);
    return;
  }
  const reached = model.floors.findLastIndex((floor) => floor.first <= scene.depth) + 1;
  const power = String(model.keys.length).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  const heading = pen.t("reached", reached, `2${power}`);
  pen.text(heading, [x, y + 8], { size: 13, colour: "muted" });
  if (scene.floor) drawFloor(pen, rest, model, scene, openedFloor(model, scene.floor), scene.camera);
  else if (drawFloors(pen, rest, model, scene)) return;
  else drawOverview(pen, rest, model, scene);

  // The order of the keys along the route, with those still to come faded.
  const legs = scene.trail ? legsOf(scene.trail) : [];
  const pitch = Math.min(17, (width - pen.measure(heading, { size: 13 }) - 12) / (legs.length - 1));
  legs.slice(1).forEach((leg, at) => {
    const point = [x + width - (legs.length - 1.5 - at) * pitch, y + 8];
    if (pitch >= 9)
      pen.within(leg.from > scene.at ? 0.25 : 1, undefined, () =>
        drawKey(pen, point, pitch * 0.45, keyLetters(leg.keys ^ legs[at].keys)[0]),
      );
  });
}

export const mazeView: View<MazeModel> = {
  Model: MazeModel,
  parts: { floors: 500 },
  bareParts: ["floors"],
  legend: ["seen", "frontier", "route", "key", "door"],
  walksRoute: true,
  draw,
  editor,
  stroke,
  tools(figure, model) {
    const { t, settings } = figure;
    const open = (name?: string) => () => figure.change({ floor: name });
    if (figure.tool || figure.bare) return zoomButtons(figure);
    if (!settings.floor) {
      const openBusiest = (): void => open(floorName(featuredFloors(model, figure.scene(model), 1)[0]))();
      return html`${button(t("openFloor"), openBusiest)}${button(t("fold"), open("all"))}`;
    }
    const id = openedFloor(model, settings.floor)?.id ?? -1;
    const turn = (by: number): (() => void) => open(floorName(model.floors.at((id + by) % model.floors.length)));
    return html`${iconButton(t("previousFloor"), "back", turn(-1))}${iconButton(t("nextFloor"), "forward", turn(1))}${zoomButtons(figure)}${button(t("closeFloor"), open())}`;
  },
};
