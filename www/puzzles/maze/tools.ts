// The buttons above a maze: how to see its floors, and what to see on them.
import type { TemplateResult } from "lit/html.js";
import { group, iconButton, labelledButton, menu, tick } from "../../controls/buttons.js";
import { writeCamera } from "../../draw/camera.js";
import { clamp } from "../../draw/geometry.js";
import type { Desk, Part } from "../../state/descriptor.js";
import { withPart } from "../../state/visibility.js";
import { zoomTools } from "../controls.js";
import { featuredFloors } from "./choice.js";
import { LABELS } from "./labels.js";
import { FLOORS, STACK } from "./parts.js";
import type { MazeRecord } from "./record.js";
import { floorName, keysNamed } from "./words.js";

/** A camera that follows the walker has about so many rows in view. */
const FOLLOWED_ROWS = 24;

function views(desk: Desk): TemplateResult {
  const { t, settings, camera, parts } = desk;
  const isInView = (part: Part): boolean => !settings.floor && !camera.follows && parts.includes(part);
  const show = (part: Part, replaced: Part): void =>
    desk.change({ show: withPart(settings, part, replaced), floor: undefined, camera: undefined });
  return group(t("view"), [
    labelledButton(t("stack"), "stack", () => show(STACK, FLOORS), isInView(STACK)),
    labelledButton(t("sideBySide"), "grid", () => show(FLOORS, STACK), isInView(FLOORS)),
    labelledButton(t("oneMap"), "square", () => desk.change({ floor: "all" }), settings.floor === "all"),
  ]);
}

function labels(desk: Desk): TemplateResult {
  const { t, settings } = desk;
  const ticks = LABELS.map((name) =>
    tick(t(name), settings.labels.includes(name), (isOn) => {
      const chosen = LABELS.filter((other) => (other === name ? isOn : settings.labels.includes(other)));
      desk.change({ labels: chosen.join(" ") || undefined });
    }),
  );
  return menu(t("labels"), "tag", ticks);
}

function following(desk: Desk, { shape }: MazeRecord): TemplateResult {
  const { t, camera, settings } = desk;
  const zoom = camera.zoom > 1 ? camera.zoom : clamp(Math.round(shape.rows / FOLLOWED_ROWS), 1, 32);
  const toggle = (): void =>
    desk.change({
      floor: settings.floor === "all" ? "all" : undefined,
      camera: camera.follows ? undefined : writeCamera({ ...camera, zoom, follows: true }),
    });
  return iconButton(t("follow"), "target", toggle, { pressed: camera.follows === true });
}

function floors(desk: Desk, record: MazeRecord): TemplateResult[] {
  const { t, settings } = desk;
  const all = [{ record, scene: desk.scene(record) }];
  const open = (floor?: string): void => desk.change({ floor });
  if (!settings.floor || settings.floor === "all") {
    return [iconButton(t("openFloor"), "floor", () => open(floorName(featuredFloors({ all }, 1)[0] ?? "")))];
  }
  const keys = keysNamed(all, settings.floor);
  const id = (keys === undefined ? undefined : record.floorWith(keys)?.id) ?? -1;
  const turn = (by: number): void =>
    open(floorName(record.floor((id + by + 2 * record.floorCount) % record.floorCount).keys));
  return [
    iconButton(t("closeFloor"), "close", () => open()),
    iconButton(t("previousFloor"), "back", () => turn(-1)),
    iconButton(t("nextFloor"), "forward", () => turn(1)),
  ];
}

export function tools(desk: Desk, record: MazeRecord): TemplateResult[] {
  if (desk.tool || !record.layerCount) return zoomTools(desk);
  if (desk.bare) return [...(desk.camera.follows ? [following(desk, record)] : []), ...zoomTools(desk)];
  const ofFloors = record.isFlat ? [] : [views(desk), ...floors(desk, record)];
  return [...ofFloors, following(desk, record), labels(desk), ...zoomTools(desk)];
}
