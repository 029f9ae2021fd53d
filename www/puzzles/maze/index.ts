import type { TemplateResult } from "lit/html.js";
import { button, iconButton } from "../../controls/buttons.js";
import { drawKey } from "../../draw/glyphs.js";
import type { Box } from "../../draw/grid.js";
import type { Pen } from "../../draw/pen.js";
import { keepStart } from "../../i18n/abridge.js";
import type { Descriptor, Desk } from "../../state/descriptor.js";
import { GRID_STEERING, zoomTools } from "../controls.js";
import { editor } from "./editor.js";
import { drawFloor } from "./floor.js";
import { drawFloors } from "./floors.js";
import { drawOverview, featuredFloors } from "./overview.js";
import { MazeRecord, type MazeScene } from "./record.js";
import { floorName, floorNamed, words } from "./words.js";

const HEADING = 24;

function draw(pen: Pen, box: Box, record: MazeRecord, scene: MazeScene): void {
  if (scene.bare || !record.layerCount) {
    drawFloor(pen, box, record, { ...scene, bare: true }, undefined, scene.camera);
    return;
  }
  const [x, y, width, height] = box;
  const rest: Box = [x, y + HEADING, width, height - HEADING];
  const power = String(record.keys.length).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  const opened = scene.floor ? floorNamed(record, scene.floor) : undefined;
  const heading =
    scene.floor && scene.floor !== "all" && !opened
      ? pen.t("noSuchFloor", keepStart(scene.floor, 27))
      : pen.t("reached", record.floorsReachedBy(scene.depth), `2${power}`);
  pen.text(heading, [x, y + 8], { size: 13, colour: "muted" });
  if (scene.floor) drawFloor(pen, rest, record, scene, opened, scene.camera);
  else if (drawFloors(pen, rest, record, scene)) return;
  else drawOverview(pen, rest, record, scene);
  drawKeyOrder(pen, [x + width, y + 8], width - pen.measure(heading, { size: 13 }) - 12, record, scene);
}

/** The keys along the route, ending at a point, with those still to come faded. */
function drawKeyOrder(
  pen: Pen,
  [right, y]: number[],
  room: number,
  record: MazeRecord,
  { trail, at }: MazeScene,
): void {
  if (!trail) return;
  const keys = record.keysAlong(trail);
  const pitch = Math.min(17, room / keys.length);
  if (pitch < 9) return;
  for (const [place, key] of keys.entries()) {
    const point = [right - (keys.length - 0.5 - place) * pitch, y];
    const isHeld = trail.legs[place].to <= at;
    pen.within(isHeld ? 1 : 0.25, undefined, () => drawKey(pen, point, pitch * 0.45, key));
  }
}

function tools(desk: Desk, record: MazeRecord): TemplateResult[] {
  const { t, settings } = desk;
  const open = (floor?: string): void => desk.change({ floor });
  if (desk.tool || desk.bare) return zoomTools(desk);
  if (!settings.floor) {
    const openBusiest = (): void => open(floorName(featuredFloors(record, desk.scene(record), 1)[0]));
    return [button(t("openFloor"), openBusiest), button(t("fold"), () => open("all"))];
  }
  const id = floorNamed(record, settings.floor)?.id ?? -1;
  const turn = (by: number): void =>
    open(floorName(record.floor((id + by + 2 * record.floorCount) % record.floorCount)));
  return [
    iconButton(t("previousFloor"), "back", () => turn(-1)),
    iconButton(t("nextFloor"), "forward", () => turn(1)),
    ...zoomTools(desk),
    button(t("closeFloor"), () => open()),
  ];
}

export const maze: Descriptor<MazeRecord> = {
  open: (handle) => new MazeRecord(handle),
  until: "goal",
  hasVisitedSet: true,
  mistakes: [
    { name: "visited-ignores-keys", example: "@...a\n.###A\nb.BCc" },
    { name: "nearest-key-first", example: "b....@.a....B.c" },
  ],
  parts: [{ name: "floors", height: 500, bare: true, draw }],
  legend: [
    { word: "key", draw: (pen, point) => drawKey(pen, point, 7, "a") },
    { word: "door", draw: (pen, point) => drawKey(pen, point, 7, "A") },
  ],
  walksRoute: true,
  words,
  steering: GRID_STEERING,
  editor,
  tools,
};
