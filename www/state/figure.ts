// A figure without its DOM: its parts, what each must do when the attributes or the search change, and its snapshot.
import { clamp } from "../draw/geometry.js";
import { copyOf } from "../engine/plain.js";
import type { SearchRecord } from "../engine/record.js";
import { translator } from "../i18n/translate.js";
import { Attributes } from "./attributes.js";
import { sceneOf } from "./build-scene.js";
import type { Descriptors } from "./descriptor.js";
import { Editing } from "./editing.js";
import type { Host } from "./host.js";
import { Interaction } from "./interaction.js";
import { Loader } from "./loader.js";
import type { Mode } from "./mode.js";
import { ProgramComparison } from "./program/comparison.js";
import { hasMetGoal } from "./queue.js";
import { isBare, type Settings } from "./settings.js";
import { hidesAnswerOf, type Snapshot } from "./snapshot.js";
import { Timeline } from "./timeline.js";
import { Viewport } from "./viewport.js";
import { partsToDrawOn, shownParts } from "./visibility.js";

export class Figure {
  // A part's fields are for reading: only its own methods change them.
  readonly attributes: Readonly<Attributes>;
  readonly loader: Readonly<Loader>;
  readonly timeline: Readonly<Timeline>;
  readonly interaction: Readonly<Interaction>;
  readonly editing: Readonly<Editing>;
  readonly viewport: Viewport;
  readonly comparison: Readonly<ProgramComparison>;

  constructor(
    private readonly host: Host,
    descriptors: Descriptors,
    settings: Settings,
  ) {
    const attributes = new Attributes(host, descriptors, settings);
    const loader = new Loader(host, attributes, {
      opened: () => this.#opened(),
      progressed: () => this.#progressed(),
      settled: () => this.#settled(),
    });
    const timeline = new Timeline(host, attributes, loader, {
      records: () => this.records,
      mode: () => this.interaction.mode,
    });
    const interaction = new Interaction(host, attributes, loader, timeline);
    this.attributes = attributes;
    this.loader = loader;
    this.timeline = timeline;
    this.interaction = interaction;
    this.editing = new Editing(host, attributes, loader, interaction);
    this.viewport = new Viewport(attributes, loader, (record) => sceneOf(this.snapshot(), record));
    this.comparison = new ProgramComparison(host, attributes, loader, timeline, interaction);
  }

  /** The right search, then perhaps a wrong one or the reader's. */
  get records(): SearchRecord[] {
    const { records } = this.loader;
    const { programSearch } = this.comparison;
    return programSearch ? [records[0], programSearch.record] : records;
  }

  /** With `atDepth`, the figure as it would be after a seek to that layer. */
  snapshot(atDepth?: number): Snapshot {
    const { loader, records } = this;
    const { record } = loader;
    const { settings, descriptor } = this.attributes;
    const { layerCount, bounds } = this.timeline;
    const { tool, isLecture } = this.interaction;
    const isNow = atDepth === undefined;
    const depth = isNow ? this.timeline.depth : clamp(atDepth, bounds.first, bounds.last);
    const mode: Mode =
      isNow || this.interaction.mode.kind !== "stepping" ? this.interaction.mode : { kind: "watching" };
    const { programSearch, printed } = this.comparison;
    const t = translator(this.host.language());
    const parts = tool ? partsToDrawOn(settings, descriptor) : shownParts(settings, descriptor, record);
    const isHiding = settings.hide.includes("answer");
    const reached =
      depth + Number(isHiding && mode.kind === "stepping" && !!record && hasMetGoal(record, mode.position));
    // The last layer so far is not the end of a search that is still running.
    const revealedDepth = isHiding && (reached < layerCount - 1 || !loader.finished) ? reached : Infinity;
    // A hidden answer stays hidden until the layers find it, even if solving has found it before.
    const showsAhead = record && (!isHiding || (record.hasAnswer && !hidesAnswerOf({ revealedDepth }, record)));
    return {
      t,
      settings,
      descriptor,
      mistake: descriptor.mistakes.find(({ name }) => name === settings.mistake),
      bare: isBare(settings),
      // The secondary parts tell what a search makes of each move, which is not known of the reader's.
      parts: programSearch ? parts.filter(({ aside }) => !aside) : parts,
      camera: this.viewport.camera,
      usualLabels: (record && descriptor.usualLabels?.(record, settings)) ?? [],
      loader,
      record,
      records,
      programSearch,
      printed,
      ahead: showsAhead ? loader.ahead : {},
      pending: t(loader.isHalted ? "halted" : "working"),
      depth,
      walked: isNow ? this.timeline.walked : undefined,
      layerCount,
      bounds,
      revealedDepth,
      mode,
      tool,
      pointed: isNow ? this.interaction.pointed : undefined,
      isLecture,
    };
  }

  /** Called by the host whenever an attribute has changed. */
  configure(settings: Settings): void {
    const { attributes, loader, timeline, interaction } = this;
    const before = attributes.settings;
    const changed = (...names: (keyof Settings)[]): boolean => names.some((name) => settings[name] !== before[name]);
    const modeBefore = interaction.defaultMode.kind;
    attributes.update(settings);
    timeline.endTransition();
    if (changed("puzzle") || interaction.defaultMode.kind !== modeBefore) interaction.leaveMode();
    if (changed("puzzle", "src")) attributes.leaveInput();
    if (changed("floor")) attributes.removeReaders("camera");
    if (changed("moment")) interaction.followMoment();
    if (changed("longest")) timeline.endWalk();
    if (changed("autoplay") && loader.record) this.#autoplay();
    if (changed("puzzle", "src", "until", "mistake") || !settings.marks !== !before.marks) loader.reload();
  }

  /** Takes back whatever the reader has done to the picture, but for edits of the input. */
  restore(): void {
    this.attributes.restore();
    this.interaction.leaveMode();
    this.timeline.goTo(0);
  }

  /** Frees all memory. The loader's next `start` begins afresh. */
  dispose(): void {
    this.interaction.setLecture(false);
    this.loader.dispose();
    this.comparison.dispose();
  }

  #opened(): void {
    this.editing.opened();
    this.comparison.update();
    if (this.loader.error) return;
    this.timeline.reset();
    this.interaction.reset();
    if (!this.editing.isEdited) this.#autoplay();
    // The layer in view may lie past the new input's answer.
    else if (this.attributes.settings.hide.includes("answer")) this.timeline.goTo(0);
  }

  #progressed(): void {
    this.comparison.update();
    this.interaction.followMoment();
    this.host.invalidate();
  }

  #settled(): void {
    const { error, result, phase } = this.loader;
    this.#progressed();
    this.host.paint();
    if (error) this.host.emit("error", error);
    else if (result && phase === "settled") this.host.emit("done", copyOf(result));
  }

  #autoplay(): void {
    if (this.attributes.settings.autoplay && !this.host.prefersReducedMotion()) this.timeline.play("author");
  }
}
