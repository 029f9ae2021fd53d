import { type Camera, clamp, type Grid, WHOLE } from "./grid.js";

const MAX_ZOOM = 128;

/** From the `camera` attribute: `4,0.25,0.5`, or the zoom alone. Anything else is the whole map. */
export function readCamera(text = ""): Camera {
  const [zoom, x = WHOLE.x, y = WHOLE.y] = text.split(/[\s,]+/).map(Number);
  if (!(zoom > 1) || Number.isNaN(x + y)) return WHOLE;
  return { x: clamp(x, 0, 1), y: clamp(y, 0, 1), zoom: Math.min(zoom, MAX_ZOOM) };
}

/** Nothing for the whole map. Five decimals tell the pixels of the largest one apart. */
export function writeCamera({ zoom, x, y }: Camera): string | undefined {
  const numbers = [zoom, clamp(x, 0, 1), clamp(y, 0, 1)];
  return zoom > 1 ? numbers.map((number) => Number(number.toFixed(5))).join(",") : undefined;
}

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
