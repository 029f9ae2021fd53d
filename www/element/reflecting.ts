// The properties that are kept in their attributes, and nowhere else. As on a built-in element, the attribute follows
// at once, also outside a document, and the property reads back what the attribute holds.
import { DEFAULT_PUZZLE } from "../state/settings.js";
import type { FigureApi } from "./public-api.js";

/** Each property's value while there is no attribute. One that is then `false` is a flag. */
export const REFLECTED = {
  puzzle: DEFAULT_PUZZLE,
  src: null,
  mistake: null,
  select: null,
  camera: null,
  floor: null,
  route: "shortest",
  show: null,
  labels: null,
  hide: null,
  fit: false,
  range: null,
  controls: "full",
  theme: "auto",
  autoplay: false,
  loop: false,
  editable: false,
};

export function writeAttribute(element: Element, name: string, value: unknown): void {
  if (value == null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** A server has no `HTMLElement`, and the element only has to be importable there. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export const ReflectingElement = class extends Base {} as new () => HTMLElement &
  Pick<FigureApi, keyof typeof REFLECTED>;

for (const [name, fallback] of Object.entries(REFLECTED)) {
  const isFlag = fallback === false;
  Object.defineProperty(ReflectingElement.prototype, name, {
    get(this: Element) {
      return isFlag ? this.hasAttribute(name) : (this.getAttribute(name) ?? fallback);
    },
    set(this: Element, value: unknown) {
      // Frameworks pass the empty string for an attribute that is simply there.
      if (isFlag) writeAttribute(this, name, value || value === "" ? "" : null);
      else writeAttribute(this, name, value);
    },
    configurable: true,
  });
}
