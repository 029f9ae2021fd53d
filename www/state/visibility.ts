// What the `show` attribute means.
import type { Descriptor, Part } from "./descriptor.js";
import { isBare, type Settings } from "./settings.js";

const DEFAULT_PANELS = ["answer", "narration", "timeline"];

export function shownParts(settings: Settings, { parts }: Descriptor): Part[] {
  const { show } = settings;
  if (isBare(settings)) return parts.filter((part) => part.bare);
  const isShown = ({ name, aside }: Part): boolean =>
    show.includes(name) || show.includes("default") || (show.includes("map") && !aside);
  return parts.filter(isShown);
}

/** For anything that is not a part of the picture. */
export function showsPanel(settings: Settings, panel: string): boolean {
  const { show } = settings;
  if (isBare(settings)) return panel === "try" && show.includes(panel);
  return show.includes(panel) || (show.includes("default") && DEFAULT_PANELS.includes(panel));
}

/** The attribute's new value, with these panels opened or closed. */
export function withPanels({ show }: Settings, panels: string[], open: boolean): string | undefined {
  const others = show.filter((panel) => !panels.includes(panel));
  const value = [...others, ...(open ? panels : [])].join(" ");
  return value === "default" ? undefined : value;
}
