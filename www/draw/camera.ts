import { clamp, type Point } from "./geometry.js";
import { type Camera, type Cell, type Grid, type Shape, WHOLE } from "./grid.js";

const MAX_ZOOM = 128;
/** `writeCamera` rounds to this. */
export const CAMERA_PRECISION = 1e-5;
const FOLLOW = "follow";

/** From the `camera` attribute: `4,0.25,0.5`, `4,follow`, or the zoom alone. Anything else is the whole map. */
export function readCamera(text = ""): Camera {
  const fields = text.split(/[\s,]+/);
  const [zoom, x = WHOLE.x, y = WHOLE.y] = fields.map(Number);
  if (fields.includes(FOLLOW)) return { ...WHOLE, zoom: clamp(zoom || 1, 1, MAX_ZOOM), follows: true };
  if (!(zoom > 1) || Number.isNaN(x + y)) return WHOLE;
  return { x: clamp(x, 0, 1), y: clamp(y, 0, 1), zoom: Math.min(zoom, MAX_ZOOM) };
}

/** The whole map needs no attribute. Five decimals tell the pixels of the largest map apart. */
export function writeCamera({ zoom, x, y, follows }: Camera): string | undefined {
  const numbers = [zoom, clamp(x, 0, 1), clamp(y, 0, 1)].map((number) => Number(number.toFixed(5)));
  if (follows) return `${numbers[0]},${FOLLOW}`;
  return zoom > 1 ? numbers.join(",") : undefined;
}

/** The camera, with a cell in the middle of its view. */
export const centredOn = (camera: Camera, { row, col }: Cell, { rows, cols }: Shape): Camera => ({
  ...camera,
  x: (col + 0.5) / cols,
  y: (row + 0.5) / rows,
});

/** Zooming in heads for `aim`, unless the reader has moved away from it. */
export function zoomed(camera: Camera, factor: number, aim = camera): Camera {
  const isInView = Math.max(Math.abs(aim.x - camera.x), Math.abs(aim.y - camera.y)) <= 0.5 / camera.zoom;
  const { x, y } = factor > 1 && isInView ? aim : camera;
  return { ...camera, x, y, zoom: clamp(camera.zoom * factor, 1, MAX_ZOOM) };
}

/** The camera that brings the point of the map under `from` to lie under `to`, zoomed by a factor. */
export function dragged(camera: Camera, grid: Grid, from: Point, to: Point, factor = 1): Camera {
  const { zoom } = zoomed(camera, factor);
  const growth = zoom / camera.zoom;
  const [x, y, width, height] = grid.room;
  const [fromX, fromY] = grid.upright(from);
  const [toX, toY] = grid.upright(to);
  const mapWidth = grid.cols * grid.cellWidth;
  const mapHeight = grid.rows * grid.cellHeight;
  return {
    ...camera,
    x: (fromX - grid.left) / mapWidth - (toX - (x + width / 2)) / (mapWidth * growth),
    y: (fromY - grid.top) / mapHeight - (toY - (y + height / 2)) / (mapHeight * growth),
    zoom,
  };
}
