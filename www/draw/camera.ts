import { type Camera, clamp, type Grid } from "./grid.js";

const MAX_ZOOM = 128;

export const zoomed = (camera: Camera, factor: number): Camera => ({
  ...camera,
  zoom: clamp(camera.zoom * factor, 1, MAX_ZOOM),
});

/** The camera that brings the point of the map under `from` to lie under `to`, zoomed by a factor. */
export function dragged(
  camera: Camera,
  grid: Grid,
  [fromX, fromY]: number[],
  [toX, toY]: number[],
  factor = 1,
): Camera {
  const { zoom } = zoomed(camera, factor);
  const growth = zoom / camera.zoom;
  const [x, y, width, height] = grid.box;
  const mapWidth = grid.cols * grid.cellWidth;
  const mapHeight = grid.rows * grid.cellHeight;
  return {
    x: (fromX - grid.left) / mapWidth - (toX - (x + width / 2)) / (mapWidth * growth),
    y: (fromY - grid.top) / mapHeight - (toY - (y + height / 2)) / (mapHeight * growth),
    zoom,
  };
}
