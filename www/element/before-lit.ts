// On a server, loading Lit defines a stand-in `customElements`, which other code would take for a browser's.
// This module is loaded first, and notes what was there.
const hadRegistry = "customElements" in globalThis;

export function removeStandInRegistry(): void {
  if (!hadRegistry) Reflect.deleteProperty(globalThis, "customElements");
}
