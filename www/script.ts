// The classic script: it defines the element, and offers the API as the global `BfsFrontier`.
import "./element.js";

export { check, definePuzzle, FrontierError, search, solve } from "./index.js";
