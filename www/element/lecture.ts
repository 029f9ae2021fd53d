// A lecture fills the screen. Where the browser allows no full screen, as on an iPhone, it fills the window.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton, tick } from "../controls/buttons.js";
import type { Interaction } from "../state/interaction.js";
import type { Snapshot } from "../state/snapshot.js";

const isFull = (frame: Element): boolean => (frame.getRootNode() as ShadowRoot).fullscreenElement === frame;

const frameOf = ({ currentTarget }: Event): HTMLElement => (currentTarget as Element).closest(".frame") as HTMLElement;

/** A presenter's remote sends keys, which must find the picture. */
const focusPicture = (frame: Element): void =>
  frame.querySelector<HTMLElement>(".stage canvas")?.focus({ preventScroll: true });

export function toggleLecture(interaction: Readonly<Interaction>, frame: HTMLElement): void {
  const begins = !interaction.isLecture;
  interaction.setLecture(begins);
  if (!begins) {
    frame.removeAttribute("popover");
    if (isFull(frame)) frame.ownerDocument.exitFullscreen();
    return;
  }
  if (frame.ownerDocument.fullscreenEnabled && frame.requestFullscreen) {
    frame.requestFullscreen().catch(() => {});
  } else {
    // A popover lies over everything, even if an ancestor's transform would hold a fixed element in.
    frame.popover = "manual";
    frame.showPopover?.();
  }
  focusPicture(frame);
}

export function hideAnswerTick({ t, settings }: Snapshot, interaction: Readonly<Interaction>): TemplateResult {
  return tick(t("hideAnswer"), settings.hide.includes("answer"), (isHidden, event) => {
    interaction.hideAnswer(isHidden);
    // Left on the tick box, the focus would make the next Space show the answer.
    focusPicture(frameOf(event));
  });
}

export function lectureTools(snapshot: Snapshot, interaction: Readonly<Interaction>): TemplateResult | typeof nothing {
  const { t, settings, isLecture } = snapshot;
  if (settings.controls !== "full" && !isLecture) return nothing;
  const toggle = (event: Event): void => toggleLecture(interaction, frameOf(event));
  return html`${isLecture ? hideAnswerTick(snapshot, interaction) : nothing}
    ${isLecture ? iconButton(t("leaveFullScreen"), "shrink", toggle) : iconButton(t("fullScreen"), "expand", toggle)}`;
}

/** The browser's own way out of full screen ends the lecture too. */
export function followFullScreen(interaction: Readonly<Interaction>, frame: HTMLElement): void {
  frame.addEventListener("fullscreenchange", () => interaction.setLecture(isFull(frame)));
}
