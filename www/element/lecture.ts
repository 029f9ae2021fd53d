// A lecture fills the screen. Where the browser allows no full screen, as on an iPhone, the styles fill the window.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton, tick } from "../controls/buttons.js";
import type { Interaction } from "../state/interaction.js";
import type { Snapshot } from "../state/snapshot.js";

const isFull = (frame: Element): boolean => (frame.getRootNode() as ShadowRoot).fullscreenElement === frame;

/** A presenter's remote sends keys, which must find the picture. */
const focusPicture = (frame: Element): void =>
  frame.querySelector<HTMLElement>(".stage canvas")?.focus({ preventScroll: true });

export function toggleLecture(interaction: Readonly<Interaction>, frame: HTMLElement): void {
  const begins = !interaction.lecture.isOn;
  interaction.setLecture({ isOn: begins });
  if (begins) {
    frame.requestFullscreen?.().catch(() => {});
    focusPicture(frame);
  } else if (isFull(frame)) {
    frame.ownerDocument.exitFullscreen();
  }
}

export function lectureTools(
  { t, settings, lecture }: Snapshot,
  interaction: Readonly<Interaction>,
): TemplateResult | typeof nothing {
  if (settings.controls !== "full" && !lecture.isOn) return nothing;
  const frameOf = ({ currentTarget }: Event): HTMLElement =>
    (currentTarget as Element).closest(".frame") as HTMLElement;
  const toggle = (event: Event): void => toggleLecture(interaction, frameOf(event));
  const hide = (hidesAnswer: boolean, event: Event): void => {
    interaction.setLecture({ hidesAnswer });
    // Left on the tick box, the focus would make the next Space show the answer.
    focusPicture(frameOf(event));
  };
  return html`${lecture.isOn ? tick(t("hideAnswer"), lecture.hidesAnswer, hide) : nothing}
    ${lecture.isOn ? iconButton(t("leaveFullScreen"), "shrink", toggle) : iconButton(t("fullScreen"), "expand", toggle)}`;
}

/** The browser's own way out of full screen ends the lecture too. */
export function followFullScreen(interaction: Readonly<Interaction>, frame: HTMLElement): void {
  frame.addEventListener("fullscreenchange", () => interaction.setLecture({ isOn: isFull(frame) }));
}
