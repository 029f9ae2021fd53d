// A figure's picture and timeline, ready to draw. The screen, the PNG and the GIF all show these.
import { range } from "../draw/grid.js";
import { lineSample, type Sample } from "../draw/legend.js";
import { type Picture, pictureHeights, type Shot } from "../draw/picture.js";
import type { Timeline } from "../draw/timeline.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "./figure.js";
import { type Scene, trailColour } from "./scene.js";
import { printout, programName } from "./sentences.js";
import { shownParts } from "./visibility.js";

/** The height that the figure keeps for its picture, known before the input is. */
export function heightsOf({ settings, descriptor, bare }: Figure): { wide: number; narrow: number } {
  const heights = shownParts(settings, descriptor).map((part) => part.height);
  return pictureHeights(heights, bare, settings.mistake && !bare ? 2 : 1);
}

/** The legend's word for the line that is drawn, or that will be when the search gets there. */
function lineWord(record: SearchRecord, { trail, isStandIn }: Scene): "route" | "path" | "deepestPath" | undefined {
  if (isStandIn) return "deepestPath";
  if (trail) return trail.arrived ? "route" : "path";
  return record.firstGoal ? "route" : undefined;
}

function lineSamples(records: SearchRecord[], scenes: Scene[]): Sample[] {
  const words = new Set(records.map((record, at) => lineWord(record, scenes[at])));
  // The two look alike, and a route is a path too.
  if (words.has("path")) words.delete("route");
  return [...words].flatMap((word) =>
    word ? lineSample(word, trailColour({ isStandIn: word === "deepestPath" })) : [],
  );
}

export function pictureOf(figure: Figure, sceneOf: (record: SearchRecord) => Scene): Picture {
  const { settings, descriptor, bare, mistake } = figure;
  const parts = shownParts(settings, descriptor);
  // The wrong program has its place before it has begun, so that nothing moves under a stroke.
  const count = mistake && !bare ? 2 : 1;
  const records = figure.records.slice(0, count);
  const scenes = records.map(sceneOf);
  const shots = range(count).map((at): Shot => {
    const record = records.at(at);
    const outcome = record ? printout(figure, record) : "…";
    return {
      title: count > 1 ? `${programName(figure, at)}: ${outcome}` : undefined,
      draw: (pen, box, part) => record && parts[part].draw(pen, box, record, scenes[at]),
    };
  });
  const legend = scenes[0]?.bare ? undefined : [...lineSamples(records, scenes), ...descriptor.legend];
  return { heights: parts.map((part) => part.height), legend, shots };
}

export function timelineOf({ records, layerCount, loader }: Figure, depth: number): Timeline {
  const goal = records[0]?.firstGoal?.depth;
  return { searches: records, layers: layerCount, depth, goal, parting: records[1] && loader.parting?.depth };
}
