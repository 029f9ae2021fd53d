// A figure's picture and timeline, ready to draw. The screen, the PNG and the GIF all show these.
import { range } from "../draw/geometry.js";
import {
  DIFFERENCE_ENTRIES,
  IMPOSSIBLE_ENTRY,
  type LegendEntry,
  lineEntry,
  MISSING_ENTRY,
  SEARCH_ENTRIES,
} from "../draw/legend.js";
import { type Pane, type Picture, pictureHeights } from "../draw/picture.js";
import type { TimelineChart } from "../draw/timeline.js";
import type { SearchRecord } from "../engine/record.js";
import { sceneOf } from "./build-scene.js";
import { type Scene, type ShownSearch, trailColour, type View } from "./scene.js";
import { printout, programName } from "./sentences.js";
import { isPaired, type Snapshot } from "./snapshot.js";

/** While the answer is hidden, the timeline grows in steps of this size, since its true length would give it away. */
const LAYERS_AT_A_TIME = 10;

/** A wrong program has its pane before it has begun, so that nothing moves under a stroke. */
const paneCount = (snapshot: Snapshot): number => (isPaired(snapshot) && !snapshot.bare ? 2 : 1);

/** The height that the figure keeps for its picture, known before the input is. */
export function heightsOf(snapshot: Snapshot): { wide: number; narrow: number } {
  return pictureHeights(snapshot.parts, snapshot.bare, paneCount(snapshot));
}

/** The legend's word for the line that is drawn, or that will be when the search gets there. */
function lineWord({ record, scene }: ShownSearch): "route" | "path" | "deepestPath" | undefined {
  const { trail, isFallback } = scene;
  if (isFallback) return "deepestPath";
  if (trail) return trail.arrived ? "route" : "path";
  return record.firstGoal || scene.isAnswerHidden ? "route" : undefined;
}

function lineEntries({ descriptor }: Snapshot, all: ShownSearch[]): LegendEntry[] {
  const words = new Set(all.map(lineWord));
  // The two look alike, and a route is a path too.
  if (words.has("path")) words.delete("route");
  // The entry is there at every depth, so that the legend keeps its height.
  const goesOn = ({ record, scene }: ShownSearch): boolean =>
    !scene.isAnswerHidden && record.last > (record.firstGoal?.depth ?? Infinity) + 1;
  if (descriptor.asksLongest && all.some(goesOn)) words.add("deepestPath");
  return [...words].flatMap((word) => {
    const isFallback = word === "deepestPath";
    const colours = isFallback ? undefined : descriptor.routeColours?.(all[0].record);
    return word ? lineEntry(word, colours?.length ? colours : [trailColour({ isFallback })]) : [];
  });
}

function legendOf(snapshot: Snapshot, all: ShownSearch[]): LegendEntry[] {
  const { settings, descriptor, parts, mistake, programSearch } = snapshot;
  const isWanted = parts.some((part) => part.hasLegend) && !settings.hide.includes("legend");
  if (!isWanted || !all.length || all[0].scene.bare) return [];
  return [
    ...SEARCH_ENTRIES,
    ...lineEntries(snapshot, all),
    ...descriptor.legend(all[0], parts),
    ...(mistake ? DIFFERENCE_ENTRIES : []),
    ...(programSearch?.report.missing.length ? [MISSING_ENTRY] : []),
    ...(programSearch?.report.impossible.length ? [IMPOSSIBLE_ENTRY] : []),
  ];
}

/** The view that a fitted picture must have room for, so that its height stays as it plays. */
function fullestView({ settings, depth, bounds }: Snapshot, shown: ShownSearch[]): View {
  const isStill = settings.controls === "none" && !settings.autoplay;
  const fullest = { depth: isStill ? depth : bounds.last, anchor: undefined, anchorAt: undefined };
  const all = shown.map(({ record, scene }) => ({ record, scene: { ...scene, ...fullest } }));
  return { ...all[0], all };
}

/** `sceneFor` is for a picture in motion, or of another layer than the one in view. */
export function pictureOf(
  snapshot: Snapshot,
  sceneFor = (record: SearchRecord): Scene => sceneOf(snapshot, record),
): Picture {
  const { settings, parts, programSearch } = snapshot;
  const count = paneCount(snapshot);
  const all = snapshot.records.slice(0, count).map((record): ShownSearch => ({ record, scene: sceneFor(record) }));
  const panes = range(count).map((at): Pane => {
    const showing = all.at(at);
    const isWrong = at > 0 && programSearch?.ending !== "right" && programSearch?.ending !== "unknown";
    const outcome = showing ? printout(snapshot, showing.record) : "…";
    return {
      title: count > 1 ? { name: programName(snapshot, at), outcome, isWrong } : undefined,
      draw: (pen, box, part) => showing && parts[part].draw(pen, box, { ...showing, all }),
    };
  });
  const measure = settings.fit && parts.length === 1 && all.length ? parts[0].contentHeight : undefined;
  const contentHeight = measure && ((width: number): number => measure(width, fullestView(snapshot, all)));
  const optional = count > 1 ? parts.filter(({ aside, name }) => aside && !settings.show.includes(name)) : [];
  return { parts, optional, legend: legendOf(snapshot, all), panes, contentHeight };
}

export function timelineOf(snapshot: Snapshot, depth: number): TimelineChart {
  const { records, layerCount, loader, revealedDepth, programSearch, printed } = snapshot;
  const ifRevealed = (layer?: number): number | undefined =>
    layer !== undefined && layer <= revealedDepth ? layer : undefined;
  const printedSizes = printed?.kind === "sizes" ? [{ size: (layer: number) => printed.sizes[layer] ?? 0 }] : [];
  const finding = programSearch?.report.finding;
  const fault = finding && finding.fault.kind !== "miscounts" ? Math.min(finding.depth, layerCount - 1) : undefined;
  return {
    searches: [...records, ...printedSizes].map((search) => ({
      size: (layer) => (layer <= revealedDepth ? search.size(layer) : 0),
    })),
    layers:
      revealedDepth < Infinity ? (Math.floor(revealedDepth / LAYERS_AT_A_TIME) + 1) * LAYERS_AT_A_TIME : layerCount,
    depth,
    goal: ifRevealed(records[0]?.firstGoal?.depth),
    divergence: ifRevealed(programSearch ? fault : records[1] && loader.divergence?.depth),
  };
}
