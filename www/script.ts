// The classic script: it defines the element, and offers the API as the global `BfsFrontier`.
import "./element.js";

export { FrontierError, search } from "./index.js";
