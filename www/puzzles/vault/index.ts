import { html, type TemplateResult } from "lit/html.js";
import { button, group, iconButton, namedRow } from "../../controls/buttons.js";
import { drawArrival, drawCross } from "../../draw/glyphs.js";
import type { Translate } from "../../i18n/translate.js";
import type { ControlContext, Descriptor, Part } from "../../state/descriptor.js";
import { GRID_STEERING, labelTicks } from "../controls.js";
import { graphPart } from "../graph/index.js";
import { DOORS_HEIGHT, drawDoors } from "./doors.js";
import { nearestPasscodes, VaultRecord, type VaultView } from "./record.js";
import { drawRooms, roomsHeight } from "./rooms.js";
import { passcodeText, words } from "./words.js";

const SUGGESTIONS = 4;
/** Rooms a second, at which the doors of each can still be seen. */
const WATCHABLE_PACE = 5;

function heading(t: Translate, { record, scene }: VaultView): string {
  const arrivals = record.questions.arrivals();
  const seen = record.start(scene.depth + 1);
  const arrived = arrivals.findLastIndex((index) => index < seen) + 1;
  if (scene.hidesUnreached) return t("treeKnown", arrived);
  return t(record.ranOut ? "tree" : "treeSoFar", arrived, arrivals.length);
}

const GRAPH = graphPart<VaultRecord>({ tree: { heading, goals: (record) => record.questions.arrivals() } });
const TREE: Part<VaultRecord> = { ...GRAPH, name: "tree", width: 340, height: 270 };

/** A button that seeks to a route would give a hidden answer away. */
const offersRoutes = ({ bare, settings }: ControlContext, { firstGoal }: VaultRecord): boolean =>
  !bare && firstGoal !== null && !settings.hide.includes("answer");

function routeButtons(context: ControlContext, record: VaultRecord): TemplateResult[] {
  const { t, settings } = context;
  // A search that stops at the first goal knows no other route.
  if (!offersRoutes(context, record) || record.until !== "end") return [];
  const showRoute = (longest: boolean): void => {
    context.change({ route: longest ? "longest" : "shortest", select: undefined });
    const route = record.route(longest);
    if (route) context.seek(route.moves.length);
  };
  const routes = [
    button(t("shortest"), () => showRoute(false), !settings.longest),
    button(t(record.ranOut ? "longest" : "deepestSoFar"), () => showRoute(true), settings.longest),
  ];
  return [group(t("route"), routes)];
}

function viewItems(context: ControlContext, record: VaultRecord): TemplateResult[] {
  const { t } = context;
  const showArrival = (by: number): void => {
    const arrivals = record.questions.arrivals();
    const current = arrivals.indexOf(context.scene(record).anchor?.indices?.at(-1) ?? -1);
    const index = arrivals.at((current + by) % arrivals.length);
    if (index === undefined) return;
    context.change({ select: record.nameOf(index) });
    context.seek(record.depthOf(index));
  };
  const arrivals = namedRow(t("arrivals"), [
    iconButton(t("previousArrival"), "back", () => showArrival(-1)),
    iconButton(t("nextArrival"), "forward", () => showArrival(1)),
  ]);
  return [
    ...(context.bare ? [] : labelTicks(context, ["depths"])),
    ...(offersRoutes(context, record) ? [arrivals] : []),
  ];
}

function suggestPasscodes(context: ControlContext, { status, passcode }: VaultRecord): TemplateResult | undefined {
  const isTold = status === "unreachable" && !context.settings.hide.includes("answer");
  const nearest = isTold && context.compute("nearest", () => nearestPasscodes(passcode, SUGGESTIONS));
  if (!nearest) return;
  return html`<p class="hint">${context.t("nearest")}</p>
    <div class="row">${nearest.map((other) => button(other, () => context.edit(passcodeText(other))))}</div>`;
}

export const vault: Descriptor<VaultRecord> = {
  open: (handle) => new VaultRecord(handle),
  until: "end",
  hasVisitedSet: false,
  asksLongest: true,
  mistakes: [
    { name: "visited-rooms", example: "kglvqrro" },
    { name: "hash-drops-zeros", example: "ihgpwlah" },
  ],
  parts: [
    {
      name: "rooms",
      width: 240,
      height: 260,
      bare: true,
      hasLegend: true,
      draw: drawRooms,
      contentHeight: roomsHeight,
    },
    { name: "doors", width: 270, height: DOORS_HEIGHT, bare: true, draw: drawDoors },
    TREE,
    { ...TREE, name: "graph", insteadOf: "tree" },
  ],
  legend: () => [
    { word: "arrival", draw: (pen, point) => drawArrival(pen, point, 6) },
    { word: "dies", draw: (pen, point) => drawCross(pen, point, 3.5) },
  ],
  followsRoute: true,
  watchablePace: () => WATCHABLE_PACE,
  words,
  steering: GRID_STEERING,
  editor: { controls: suggestPasscodes },
  viewItems,
  tools: routeButtons,
  printLine: ["path"],
};
