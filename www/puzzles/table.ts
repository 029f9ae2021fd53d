// The puzzles' descriptors, by name. A new puzzle needs a line here.
import type { Descriptors } from "../state/descriptor.js";
import { lock } from "./lock/index.js";
import { exit, maze } from "./maze/index.js";
import { robots } from "./maze/robots/index.js";
import { own } from "./own/index.js";
import { vault } from "./vault/index.js";

export const DESCRIPTORS: Descriptors = { maze, exit, robots, vault, lock, own };
