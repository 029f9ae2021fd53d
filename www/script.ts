// The classic script: it defines the element, and offers the API as the global `BfsFrontier`.
// The packed wasm comes first: in the middle it would cost gzip its memory of the code before it.
import "./engine/wasm.js";
import "./element.js";

export { FrontierError, search } from "./index.js";
