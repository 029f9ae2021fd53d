// A lecture fills the screen. Where the browser allows no full screen, as on an iPhone, the styles fill the window.
import type { Figure } from "../state/figure.js";

const isFull = (frame: Element): boolean => (frame.getRootNode() as ShadowRoot).fullscreenElement === frame;

/** A presenter's remote sends keys, which must find the picture. */
const focusPicture = (frame: Element): void =>
  frame.querySelector<HTMLElement>(".stage canvas")?.focus({ preventScroll: true });

/** Left on the tick box, the focus would make the next Space show the answer. */
export function hideAnswer(figure: Figure, frame: Element, hides: boolean): void {
  figure.hideAnswer(hides);
  focusPicture(frame);
}

export function toggleLecture(figure: Figure, frame: HTMLElement): void {
  const begins = !figure.state.isLecture;
  figure.present(begins);
  if (begins) {
    frame.requestFullscreen?.().catch(() => {});
    focusPicture(frame);
  } else if (isFull(frame)) {
    frame.ownerDocument.exitFullscreen();
  }
}

/** The browser's own way out of full screen ends the lecture too. */
export function followFullScreen(figure: Figure, frame: HTMLElement): void {
  frame.addEventListener("fullscreenchange", () => figure.present(isFull(frame)));
}
