// The buttons above a maze: how to see its floors, and what to see on them.
import type { TemplateResult } from "lit/html.js";
import { group, iconButton, labelledButton } from "../../controls/buttons.js";
import { writeCamera } from "../../draw/camera.js";
import { clamp } from "../../draw/geometry.js";
import type { ControlContext, Part } from "../../state/descriptor.js";
import { withPart } from "../../state/visibility.js";
import { graphButton, labelsMenu, zoomButtons } from "../controls.js";
import { FLOORS, GRAPH, STACK } from "./parts.js";
import type { MazeRecord } from "./record.js";
import { featuredFloors } from "./shown-floors.js";
import { floorName, keysNamed } from "./words.js";

/** A camera that follows the walker has about so many rows in view. */
const FOLLOWED_ROWS = 24;

function views(context: ControlContext): TemplateResult {
  const { t, settings, camera, parts } = context;
  const isInView = (part: Part): boolean => !settings.floor && !camera.follows && parts.includes(part);
  const show = (part: Part, replaced: Part): void =>
    context.change({ show: withPart(settings, part, replaced), floor: undefined, camera: undefined });
  return group(t("view"), [
    labelledButton(t("stack"), "stack", () => show(STACK, FLOORS), isInView(STACK)),
    labelledButton(t("sideBySide"), "grid", () => show(FLOORS, STACK), isInView(FLOORS)),
    labelledButton(t("oneMap"), "square", () => context.change({ floor: "all" }), settings.floor === "all"),
  ]);
}

function following(context: ControlContext, { shape }: MazeRecord): TemplateResult {
  const { t, camera, settings } = context;
  const zoom = camera.zoom > 1 ? camera.zoom : clamp(Math.round(shape.rows / FOLLOWED_ROWS), 1, 32);
  const toggle = (): void =>
    context.change({
      floor: settings.floor === "all" ? "all" : undefined,
      camera: camera.follows ? undefined : writeCamera({ ...camera, zoom, follows: true }),
    });
  return iconButton(t("follow"), "target", toggle, { pressed: camera.follows === true });
}

function floors(context: ControlContext, record: MazeRecord): TemplateResult[] {
  const { t, settings } = context;
  const all = [{ record, scene: context.scene(record) }];
  const open = (floor?: string): void => context.change({ floor });
  if (!settings.floor || settings.floor === "all") {
    return [iconButton(t("openFloor"), "floor", () => open(floorName(featuredFloors({ all }, 1)[0] ?? "")))];
  }
  const keys = keysNamed(all, settings.floor);
  const id = (keys === undefined ? undefined : record.questions.floorWith(keys)?.id) ?? -1;
  const turn = (by: number): void =>
    open(floorName(record.floor((id + by + 2 * record.floorCount) % record.floorCount).keys));
  return [
    iconButton(t("closeFloor"), "close", () => open()),
    iconButton(t("previousFloor"), "back", () => turn(-1)),
    iconButton(t("nextFloor"), "forward", () => turn(1)),
  ];
}

export function tools(context: ControlContext, record: MazeRecord): TemplateResult[] {
  if (context.tool || !record.layerCount) return zoomButtons(context);
  if (context.bare) return [...(context.camera.follows ? [following(context, record)] : []), ...zoomButtons(context)];
  if (context.parts.every((part) => part === GRAPH)) return zoomButtons(context);
  const ofFloors = record.isFlat ? [] : [views(context), ...floors(context, record)];
  return [
    ...ofFloors,
    graphButton(context, GRAPH),
    following(context, record),
    labelsMenu(context),
    ...zoomButtons(context),
  ];
}
