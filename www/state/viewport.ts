// The zoom and the pan of a figure's maps. They are kept in the `camera` attribute.
import { writeCamera, zoomed } from "../draw/camera.js";
import type { Camera } from "../draw/grid.js";
import type { SearchRecord } from "../engine/record.js";
import type { Attributes } from "./attributes.js";
import type { Loader } from "./loader.js";
import type { Scene } from "./scene.js";

export class Viewport {
  constructor(
    private readonly attributes: Attributes,
    private readonly loader: Loader,
    private readonly sceneOf: (record: SearchRecord) => Scene,
  ) {}

  get camera(): Camera {
    const { record } = this.loader;
    const { descriptor, settings } = this.attributes;
    return (record && descriptor.camera?.toMap(record, settings.camera)) ?? settings.camera;
  }

  look(camera: Camera): void {
    const { record } = this.loader;
    const written = (record && this.attributes.descriptor.camera?.toAttribute(record, camera)) ?? camera;
    this.attributes.change({ camera: writeCamera(written) });
  }

  /** Zooming in heads for the state in view. */
  zoom(factor: number): void {
    const { record } = this.loader;
    const aim = record && this.attributes.descriptor.aim?.({ record, scene: this.sceneOf(record) });
    this.look(zoomed(this.camera, factor, aim));
  }
}
