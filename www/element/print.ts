// Gets a figure ready for print, which cannot wait for a frame or a promise.
import { narrowed } from "../draw/geometry.js";
import { runJobs } from "../engine/scheduler.js";
import type { Figure } from "../state/figure.js";
import type { Screen } from "./screen.js";

/** A longer search is printed as far as it has come, and says so. */
const MOST_MILLISECONDS = 5000;
/** A wider picture would have too small a type on paper. */
const WIDEST = 780;

/** Returns the function to call when printing begins and when it ends. */
export function printFollower(
  { loader, timeline, attributes }: Figure,
  screen: Screen,
  paint: () => void,
): (isOn: boolean) => void {
  /** The layer that playback had come to. */
  let played: number | undefined;
  const begin = (): void => {
    loader.start();
    loader.openIfFetched();
    if (!loader.finished) runJobs(MOST_MILLISECONDS);
    // A figure that plays has no layer of its own, and its last one shows most. That one also shows the answer.
    const printsEnd = timeline.playing && !attributes.settings.hide.includes("answer");
    played = printsEnd ? timeline.wanted : undefined;
    if (printsEnd) timeline.seek(Infinity);
    // This paint fits the height to the content, and has the panels ask for their long computations.
    paint();
    if (loader.finished) runJobs(MOST_MILLISECONDS);
    screen.print = { size: narrowed(screen.pictureSize, WIDEST), wasDark: screen.isDark };
  };
  return (isOn) => {
    if (isOn === Boolean(screen.print)) return;
    if (isOn) begin();
    else screen.print = undefined;
    if (!isOn && played !== undefined) timeline.seek(played);
    paint();
  };
}
