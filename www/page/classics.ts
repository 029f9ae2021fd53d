// The site's classics. Each file in classics/ defines one with the public API alone, and is shown as the example to copy.

import "./classics/diagonal.js";
import "./classics/edges.js";
import "./classics/jugs.js";
import "./classics/ladder.js";
import "./classics/oranges.js";
import "./classics/sliding.js";

export const CLASSICS = ["diagonal", "oranges", "jugs", "ladder", "sliding", "edges"] as const;

export type Classic = (typeof CLASSICS)[number];

const SOURCES = import.meta.glob<string>("./classics/*.js", { eager: true, query: "?raw", import: "default" });

export const isClassic = (puzzle: string): puzzle is Classic => CLASSICS.some((name) => name === puzzle);

export const sourceOf = (classic: Classic): string => SOURCES[`./classics/${classic}.js`];
