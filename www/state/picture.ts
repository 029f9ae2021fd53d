// A figure's picture: one search or two side by side, each laid out in parts, and the legend. The screen and every
// export show it.

import { type Box, sum } from "../draw/geometry.js";
import {
  drawLegend,
  extraEntry,
  LEGEND_HEIGHT,
  type LegendEntry,
  layOutLegend,
  lineEntry,
  missingEntry,
  SEARCH_ENTRIES,
} from "../draw/legend.js";
import { CAPTION_BAND, drawMarks, RING_MARGIN } from "../draw/marks.js";
import type { Pen } from "../draw/pen.js";
import { fitOf, GAP, layOutPanes, layOutParts, WIDE } from "../draw/picture-layout.js";
import type { SearchRecord } from "../engine/record.js";
import { sceneOf } from "./build-scene.js";
import { type Scene, type ShownSearch, trailColour, type View } from "./scene.js";
import { printout, programName } from "./sentences.js";
import { type Snapshot, shownPlaces } from "./snapshot.js";

const TITLE = 28;
const LEAST_FIT = 0.75;
const MAP_HEIGHT = 480;
const BARE_MAP_HEIGHT = 340;

/** A pane is titled where there are two programs. One that is shown alone loses its title with the heading. */
function titleHeight(snapshot: Snapshot): number {
  const places = shownPlaces(snapshot);
  return places.length > 1 || (places[0] > 0 && !snapshot.settings.hide.includes("heading")) ? TITLE : 0;
}

const captionBand = ({ settings }: Snapshot): number =>
  [...(settings.marks?.values() ?? [])].some(Boolean) ? CAPTION_BAND : 0;

const ringMargin = ({ settings }: Snapshot): number => (settings.marks?.size ? RING_MARGIN : 0);

/** The height that the figure keeps for its picture in a wide and in a narrow frame, known before the input is. */
export function heightsOf(snapshot: Snapshot): { wide: number; narrow: number } {
  const { parts, bare } = snapshot;
  const panes = shownPlaces(snapshot).length;
  if (!parts.length) return { wide: 0, narrow: 0 };
  const heights = parts.map(({ height }) => height);
  const extra = GAP + (bare ? 0 : LEGEND_HEIGHT) + titleHeight(snapshot) + 2 * captionBand(snapshot);
  const stacked = sum(heights) + GAP * (parts.length - 1) + extra;
  const hasMap = parts.some(({ isMap }) => isMap);
  const alone = hasMap ? (bare ? BARE_MAP_HEIGHT : MAP_HEIGHT) : Math.max(...heights) + extra;
  const beside = Math.min(640, Math.max(alone, stacked));
  const isCrowded = panes > 1 || (parts.length > 1 && parts.some(({ isExtra }) => isExtra));
  return { wide: isCrowded ? beside : alone, narrow: bare ? Math.min(stacked, 420) : stacked * panes };
}

const searchesOf = (
  snapshot: Snapshot,
  sceneFor = (record: SearchRecord): Scene => sceneOf(snapshot, record),
): ShownSearch[] =>
  snapshot.records
    .slice(0, Math.max(...shownPlaces(snapshot)) + 1)
    .map((record) => ({ record, scene: sceneFor(record) }));

/** The legend's word for the line that is drawn, or that will be when the search gets there. */
function lineWord({ record, scene }: ShownSearch): "route" | "path" | "deepestPath" | undefined {
  const { trail, isFallback } = scene;
  if (isFallback) return "deepestPath";
  if (trail) return trail.arrived ? "route" : "path";
  return record.firstGoal || (scene.isAnswerHidden && record.hasGoal) ? "route" : undefined;
}

function lineEntries({ descriptor, parts }: Snapshot, all: ShownSearch[]): LegendEntry[] {
  const words = new Set(all.map(lineWord));
  // The two look alike, and a route is a path too.
  if (words.has("path")) words.delete("route");
  // The entry is there at every depth, so that the legend keeps its height.
  const goesOn = ({ record, scene }: ShownSearch): boolean =>
    !scene.isAnswerHidden && record.last > (record.firstGoal?.depth ?? Infinity) + 1;
  if (descriptor.asksLongest && all.some(goesOn)) words.add("deepestPath");
  return [...words].flatMap((word) => {
    const isFallback = word === "deepestPath";
    const colours = isFallback ? undefined : descriptor.routeColours?.(all[0].record, parts);
    return word ? lineEntry(word, colours?.length ? colours : [trailColour({ isFallback })]) : [];
  });
}

function legendOf(snapshot: Snapshot, all: ShownSearch[]): LegendEntry[] {
  const { settings, descriptor, parts, mistake, programSearch } = snapshot;
  const isWanted = parts.some((part) => part.hasLegend) && !settings.hide.includes("legend");
  if (!isWanted || !all.length || all[0].scene.bare) return [];
  return [
    ...(all[0].scene.hidesSearch ? [] : SEARCH_ENTRIES),
    ...lineEntries(snapshot, all.slice(shownPlaces(snapshot)[0])),
    ...descriptor.legend(all[0], parts),
    ...new Set(parts.flatMap((part) => part.legend?.(all[0]) ?? [])),
    ...(mistake && !all[0].scene.hidesSearch ? [missingEntry("missing"), extraEntry("extra")] : []),
    ...(programSearch?.report.missing.length ? [missingEntry("missingInYours")] : []),
    ...(programSearch?.report.impossible.length ? [extraEntry("impossible")] : []),
  ];
}

/** The view that a fitted picture must have room for, so that its height stays as it plays. */
function fullestView({ settings, depth, bounds }: Snapshot, shown: ShownSearch[]): View {
  const isStill = settings.controls === "none" && !settings.autoplay;
  const fullest = { depth: isStill ? depth : bounds.last, anchor: undefined, anchorAt: undefined };
  const all = shown.map(({ record, scene }) => ({ record, scene: { ...scene, ...fullest } }));
  return { ...all[0], all };
}

/** The height under the `fit` attribute, if the picture's content decides it. `ruler` gives a pen to measure with. */
export function fittedHeight(ruler: () => Pen, width: number, snapshot: Snapshot): number | undefined {
  const { settings, parts, record } = snapshot;
  if (!settings.fit || !record || parts.length !== 1 || !parts[0].contentHeight) return;
  const [all, panes] = [searchesOf(snapshot), shownPlaces(snapshot).length];
  const across = width < WIDE ? 1 : panes;
  const content = parts[0].contentHeight(
    (width + GAP) / across - GAP - 2 * ringMargin(snapshot),
    fullestView(snapshot, all),
  );
  const pane = content + titleHeight(snapshot) + 2 * captionBand(snapshot);
  const down = panes / across;
  // Two searches stay one under the other only while the picture is taller than wide.
  const least = down > 1 ? width + 1 : 0;
  const legend = layOutLegend(ruler(), width, legendOf(snapshot, all));
  return Math.ceil(Math.max(least, (pane + GAP) * down - GAP) + legend.height);
}

/** `sceneFor` is for a picture in motion, or of another layer than the one in view. */
export function drawPicture(pen: Pen, box: Box, snapshot: Snapshot, sceneFor?: (record: SearchRecord) => Scene): void {
  const { parts, settings } = snapshot;
  const [x, y, width, height] = box;
  const all = searchesOf(snapshot, sceneFor);
  const [places, band] = [shownPlaces(snapshot), captionBand(snapshot)];
  const margin = ringMargin(snapshot);
  if (band) pen.obstacles = [];
  const legendHeight = drawLegend(pen, box, legendOf(snapshot, all));
  const panes = layOutPanes([x, y, width, height - legendHeight], places.length);
  for (const [rank, pane] of panes.entries()) {
    const [left, top, , paneHeight] = pane;
    const at = places[rank];
    if (left > x) pen.blocks([[left - GAP / 2, top, 1, paneHeight]], "line");
    const untitled = titleHeight(snapshot) ? drawTitle(pen, pane, snapshot, at) : pane;
    const rest: Box = [left + margin, untitled[1] + band, untitled[2] - 2 * margin, untitled[3] - 2 * band];
    if (!all[at]) continue;
    // Where two searches would be too small to read, the secondary parts that were not asked for are left out.
    const isCramped = panes.length > 1 && fitOf(layOutParts(rest, parts), parts) < LEAST_FIT;
    const drawn = parts.filter(({ aside, name }) => !isCramped || !aside || settings.show.includes(name));
    for (const [place, room] of layOutParts(rest, drawn).entries()) {
      const isBesideMap = drawn[place].isExtra && drawn.some(({ isMap, isExtra }) => isMap && !isExtra);
      drawn[place].draw(pen, room, { ...all[at], all, isBesideMap });
    }
    if (settings.marks?.size) drawMarks(pen, untitled, settings.marks);
  }
}

/** Returns the room that is left under the title. */
function drawTitle(pen: Pen, [x, y, width, height]: Box, snapshot: Snapshot, at: number): Box {
  const { records, programSearch } = snapshot;
  const name = programName(snapshot, at);
  const outcome = records[at] ? printout(snapshot, records[at]) : "…";
  const isWrong = at > 0 && programSearch?.ending !== "right" && programSearch?.ending !== "unknown";
  const style = { size: 13, bold: true, colour: isWrong ? "danger" : "text", room: width } as const;
  const line = `${name}: ${outcome}`;
  // The title ends with the numbers to compare, so it wraps rather than being cut.
  if (pen.measure(line, { ...style, size: 10 }) <= width) {
    pen.text(line, [x, y + 9], style);
  } else {
    pen.text(`${name}:`, [x, y + 3], { ...style, size: 10 });
    pen.text(outcome, [x, y + 14], { ...style, size: 10 });
  }
  pen.blocks([[x, y + 21, width, 1]], style.colour);
  return [x, y + TITLE, width, height - TITLE];
}
