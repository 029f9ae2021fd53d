// What stands beside a map: the keys held on it, and the route's leg there.
import type { Box, Point } from "../../draw/geometry.js";
import { drawKey, keyColour } from "../../draw/glyphs.js";
import type { Pen, TextStyle } from "../../draw/pen.js";
import { FOOT, marginsOf, TITLE } from "./flat-layout.js";
import type { FloorMap, MazeView } from "./floor-map.js";
import { keysOn, type MazeRecord } from "./record.js";
import { keyAfter, legColour } from "./route.js";
import { binary, floorName } from "./words.js";

export const BADGE = 16;
const MASK = { size: 11, mono: true, colour: "muted", align: "right", clears: true } as const;

/** The word before a floor's badges, if there is room for it on the floor with all keys. */
export function holdingIn(pen: Pen, room: number, { keys }: MazeRecord): { word: string; width: number } {
  const word = pen.t("holding");
  const width = pen.measure(word) + 3;
  return width + keys.length * BADGE <= room ? { word, width } : { word: "", width: 0 };
}

export function drawBadges(pen: Pen, [x, y]: Point, keys: string, holding: ReturnType<typeof holdingIn>): void {
  if (holding.word) pen.text(holding.word, [x, y], { colour: "muted", clears: true });
  for (const [at, key] of [...keys].entries()) drawKey(pen, [x + holding.width + (at + 0.5) * BADGE, y], 7, key);
}

/** A slot for each key of the maze, so that two floors differ at a glance. A slot too small for a letter has a bar. */
export function drawKeyStrip(pen: Pen, [x, y, width, height]: Box, keys: string[], held: string): void {
  const pitch = Math.min(12, width / keys.length);
  const middle = y + height / 2;
  for (const [at, key] of keys.entries()) {
    const centre = x + (at + 0.5) * pitch;
    const size = Math.min(13, pitch / 0.62, height);
    if (!held.includes(key)) pen.dot([centre, middle], Math.min(1, pitch / 4), "muted");
    else if (size < 8.5) pen.blocks([[centre - pitch * 0.4, middle - 4, pitch * 0.8, 8]], keyColour(key));
    else pen.text(key, [centre, middle], { size, mono: true, bold: true, align: "center", colour: keyColour(key) });
  }
}

/** The length of the trail's leg on a floor, as far as it is walked. */
export function legLabel(pen: Pen, { keys }: FloorMap, { record, scene }: MazeView): [string, TextStyle] | undefined {
  const { trail, at } = scene;
  const leg = trail?.legs.find((leg) => keysOn(trail, leg) === keys && leg.from < Math.min(at, leg.to));
  if (!trail || !leg) return;
  const key = keyAfter(record, trail, leg);
  const steps = pen.t("steps", Math.min(leg.to, at) - leg.from);
  return [key && leg.to <= at ? pen.t("leg", steps, key) : steps, { bold: true, colour: legColour(key), clears: true }];
}

/** Above and under a flat map, inside its box. */
export function drawTitles(pen: Pen, [left, , boxWidth]: Box, map: FloorMap, view: MazeView): void {
  const { grid } = map;
  const [mapLeft, mapTop, mapWidth] = grid.box;
  const width = Math.min(boxWidth, Math.max(mapWidth, 110));
  const x = Math.max(left, Math.min(mapLeft - (width - mapWidth) / 2, left + boxWidth - width));
  if (!view.record.isFlat) drawKeysHeld(pen, [x, mapTop - marginsOf(view.scene).top], width, map, view);
  const [leg, style] = legLabel(pen, map, view) ?? [];
  if (leg) pen.text(leg, [x + width / 2, grid.bottom + FOOT - 7], { ...style, align: "center", room: width });
}

function drawKeysHeld(pen: Pen, [x, top]: Point, width: number, map: FloorMap, { record, scene }: MazeView): void {
  const { keys } = map;
  const y = top + 9;
  const hasBadges = keys !== undefined && keys.length * BADGE <= width && record.keys.length <= 8;
  const mask = keys === undefined || scene.hidden.includes("masks") ? "" : binary(record, keys);
  const name = keys ? undefined : pen.t(keys === undefined ? "allFloors" : "noKeys");
  const colour = map.presence < 1 ? "muted" : "text";
  const holding = holdingIn(pen, width - (mask ? pen.measure(mask, MASK) + 8 : 0), record);
  const keysWidth = hasBadges ? holding.width + keys.length * BADGE : record.keys.length * 12;
  const taken = name ? pen.measure(name, { bold: true }) : keysWidth;
  if (name) pen.text(name, [x, y], { bold: true, colour, room: width, clears: true });
  else if (hasBadges) drawBadges(pen, [x, y], keys, holding);
  else drawKeyStrip(pen, [x, top, width, 18], record.keys, keys ?? "");
  if (mask && taken + pen.measure(mask, MASK) + 8 <= width) pen.text(mask, [x + width, y], MASK);
  pen.hit([x, top, width, TITLE], () => ({ floor: floorName(keys) }));
}
