// What the `show` attribute means.
import type { SearchRecord } from "../engine/record.js";
import type { Descriptor, Part } from "./descriptor.js";
import { isBare, type Settings } from "./settings.js";

const DEFAULT_PANELS = ["answer", "narration", "timeline"];

export function shownParts(settings: Settings, descriptor: Descriptor, record?: SearchRecord): Part[] {
  const { show } = settings;
  const parts = descriptor.parts.filter(({ appliesTo }) => appliesTo?.(record) !== false);
  if (isBare(settings)) return parts.filter((part) => part.bare);
  const isReplaced = (name: string): boolean =>
    parts.some((part) => part.insteadOf === name && show.includes(part.name));
  const isImplied = ({ name, aside, insteadOf, isExtra }: Part): boolean =>
    !insteadOf && !isExtra && !isReplaced(name) && (show.includes("default") || (show.includes("map") && !aside));
  return parts.filter((part) => show.includes(part.name) || isImplied(part));
}

/** The parts to show while the reader draws, which needs the plain map. */
export function partsToDrawOn(settings: Settings, descriptor: Descriptor): Part[] {
  const shown = shownParts(settings, descriptor).map((part) => part.insteadOf ?? part.name);
  return descriptor.parts.filter((part) => shown.includes(part.name));
}

/** The attribute's new value, with one of several parts that take each other's place. */
export function withPart({ show }: Settings, part: Part, alternatives: Part[]): string | undefined {
  const isImplied = !part.insteadOf && (show.includes("default") || show.includes("map"));
  const names = alternatives.map(({ name }) => name);
  return rewritten(show, names, isImplied ? [] : [part.name]);
}

/** For anything that is not a part of the picture. */
export function showsPanel(settings: Settings, panel: string): boolean {
  const { show } = settings;
  if (isBare(settings)) return panel === "try" && show.includes(panel);
  if (panel === "timeline" && settings.controls === "minimal") return true;
  return show.includes(panel) || (show.includes("default") && DEFAULT_PANELS.includes(panel));
}

export const stepsThroughQueue = (settings: Settings): boolean =>
  showsPanel(settings, "queue") || showsPanel(settings, "code");

/** Whether the reader has buttons that open the panels. */
export const offersPanels = ({ controls, show }: Settings): boolean => controls === "full" && show.includes("default");

/** The attribute's new value, with these panels opened or closed. */
export function withPanels({ show }: Settings, panels: string[], open: boolean): string | undefined {
  return rewritten(show, panels, open ? panels : []);
}

function rewritten(show: string[], removed: string[], added: string[]): string | undefined {
  const value = [...show.filter((name) => !removed.includes(name)), ...added].join(" ");
  return value === "default" ? undefined : value;
}
