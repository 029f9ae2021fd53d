// What Lit gets where there is no DOM, in place of its own stand-ins for rendering on a server. The element only has
// to be importable there. Those stand-ins define globals, and in a browser they read `localStorage`, which a
// sandboxed frame forbids.
export class HTMLElement {}
export const customElements = undefined;
