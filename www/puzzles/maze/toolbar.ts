// A maze's items in the View menu, and the buttons of an open floor.
import type { TemplateResult } from "lit/html.js";
import { button, group, iconButton, tick } from "../../controls/buttons.js";
import { writeCamera } from "../../draw/camera.js";
import { clamp } from "../../draw/geometry.js";
import type { Key } from "../../i18n/translate.js";
import type { ControlContext, Part } from "../../state/descriptor.js";
import { withPart } from "../../state/visibility.js";
import { graphTick, labelTicks } from "../controls.js";
import { AUTO, FLOORS, GRAPH, STACK } from "./parts.js";
import type { MazeRecord } from "./record.js";
import { featuredFloors } from "./shown-floors.js";
import { floorName, keysNamed } from "./words.js";

/** A camera that follows the walker has about so many rows in view. */
const FOLLOWED_ROWS = 24;

function views(context: ControlContext): TemplateResult {
  const { t, settings, camera, parts } = context;
  const view = (word: Key, part: Part): TemplateResult => {
    const show = withPart(settings, part, [AUTO, STACK, FLOORS]);
    const isInView = !settings.floor && !camera.follows && parts.includes(part);
    return button(t(word), () => context.change({ show, floor: undefined, camera: undefined }), isInView);
  };
  return group(t("view"), [
    view("auto", AUTO),
    view("stack", STACK),
    view("sideBySide", FLOORS),
    button(t("oneMap"), () => context.change({ floor: "all" }), settings.floor === "all"),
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
  return tick(t("follow"), camera.follows === true, toggle);
}

export function viewItems(context: ControlContext, record: MazeRecord): TemplateResult[] {
  if (context.tool || !record.layerCount || context.parts.every((part) => part === GRAPH)) return [];
  if (context.bare) return context.camera.follows ? [following(context, record)] : [];
  const openFloor = (): void => {
    const [keys = ""] = featuredFloors({ all: [{ record, scene: context.scene(record) }] }, 1);
    context.change({ floor: floorName(keys) });
  };
  const ofFloors = record.isFlat ? [] : [views(context), button(context.t("openFloor"), openFloor)];
  return [...ofFloors, graphTick(context, GRAPH), following(context, record), ...labelTicks(context)];
}

export function floorButtons(context: ControlContext, record: MazeRecord): TemplateResult[] {
  const { t, settings } = context;
  const { floor = "all" } = settings;
  if (floor === "all" || record.isFlat || context.tool || context.bare || !record.layerCount) return [];
  const countFloors = (): number => {
    const { depth, hidesUnreached } = context.scene(record);
    return hidesUnreached ? record.questions.floorsReachedBy(depth) : record.floorCount;
  };
  const unusable = floor === floorName("") && countFloors() < 2;
  const turn = (by: number): void => {
    // Floors are numbered as they are reached.
    const count = countFloors();
    const keys = keysNamed([{ record }], floor);
    const id = (keys === undefined ? undefined : record.questions.floorWith(keys)?.id) ?? count;
    const next = id < count ? (id + by + count) % count : by > 0 ? 0 : count - 1;
    context.change({ floor: floorName(record.floor(next).keys) });
  };
  return [
    iconButton(t("closeFloor"), "close", () => context.change({ floor: undefined })),
    iconButton(t("previousFloor"), "back", () => turn(-1), { unusable }),
    iconButton(t("nextFloor"), "forward", () => turn(1), { unusable }),
  ];
}
