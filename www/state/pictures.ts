// A figure's picture and timeline, ready to draw. The screen, the PNG and the GIF all show these.
import { type Picture, pictureHeights, type Shot } from "../draw/picture.js";
import type { Timeline } from "../draw/timeline.js";
import type { SearchRecord } from "../engine/record.js";
import type { Figure } from "./figure.js";
import type { Scene } from "./scene.js";
import { printout } from "./sentences.js";
import { shownParts } from "./visibility.js";

/** The height that the figure keeps for its picture, known before the input is. */
export function heightsOf({ settings, descriptor, bare }: Figure): { wide: number; narrow: number } {
  const heights = shownParts(settings, descriptor).map((part) => part.height);
  return pictureHeights(heights, bare, settings.mistake && !bare ? 2 : 1);
}

export function pictureOf(figure: Figure, sceneOf: (record: SearchRecord) => Scene): Picture {
  const { t, settings, descriptor, bare, mistake } = figure;
  const parts = shownParts(settings, descriptor);
  const records = figure.records.slice(0, bare ? 1 : 2);
  const scenes = records.map(sceneOf);
  const shots = records.map((record, at): Shot => {
    const program = at > 0 && mistake ? mistake.name : "rightProgram";
    return {
      title: records.length > 1 ? `${t(program)}: ${printout(t, record)}` : undefined,
      draw: (pen, box, part) => parts[part].draw(pen, box, record, scenes[at]),
    };
  });
  return { heights: parts.map((part) => part.height), legend: scenes[0]?.bare ? undefined : descriptor.legend, shots };
}

export function timelineOf({ records, layerCount, loader }: Figure, depth: number): Timeline {
  const goal = records[0]?.firstGoal?.depth;
  return { searches: records, layers: layerCount, depth, goal, parting: loader.parting?.depth };
}
