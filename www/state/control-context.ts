import { sceneOf } from "./build-scene.js";
import type { ControlContext } from "./descriptor.js";
import type { Figure } from "./figure.js";
import type { Snapshot } from "./snapshot.js";

/** What a puzzle's own buttons and fields are given of a figure. */
export function controlContext(figure: Figure, snapshot: Snapshot): ControlContext {
  const { attributes, timeline, viewport, interaction, editing } = figure;
  return {
    ...snapshot,
    form: editing.form,
    // A second click may come before the next render, so a handler must see the present scene.
    scene: (record) => sceneOf(figure.snapshot(), record),
    change: (changes) => attributes.change(changes),
    seek: (depth) => timeline.seek(depth),
    zoom: (factor) => viewport.zoom(factor),
    useTool: (tool) => interaction.useTool(tool),
    edit: (text) => editing.edit(text),
    fill: (fields) => editing.fill(fields),
    attempt: (action) => editing.attempt(action),
  };
}
