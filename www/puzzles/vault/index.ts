import { html, type TemplateResult } from "lit/html.js";
import { button, iconButton } from "../../controls/buttons.js";
import { drawArrival } from "../../draw/glyphs.js";
import type { Descriptor, Desk } from "../../state/descriptor.js";
import { GRID_STEERING } from "../controls.js";
import { drawDoors } from "./doors.js";
import { nearestPasscodes, VaultRecord } from "./record.js";
import { drawRooms } from "./rooms.js";
import { drawTree } from "./tree.js";
import { passcodeText, words } from "./words.js";

const SUGGESTIONS = 4;

function tools(desk: Desk, record: VaultRecord): TemplateResult[] {
  const { t, settings } = desk;
  if (desk.bare || !record.firstGoal) return [];
  const showRoute = (longest: boolean): void => {
    desk.change({ route: longest ? "longest" : "shortest", select: undefined });
    const route = record.route(longest);
    if (route) desk.seek(route.moves.length);
  };
  const showArrival = (by: number): void => {
    const arrivals = record.arrivals();
    const current = arrivals.indexOf(desk.scene(record).anchor?.indices?.at(-1) ?? -1);
    const index = arrivals.at((current + by) % arrivals.length);
    if (index === undefined) return;
    desk.change({ select: record.nameOf(index) });
    desk.seek(record.depthOf(index));
  };
  const routes = [
    button(t("shortest"), () => showRoute(false), !settings.longest),
    button(t(record.ranOut ? "longest" : "deepestSoFar"), () => showRoute(true), settings.longest),
  ];
  return [
    // A search that stops at the first goal knows no other route.
    ...(record.until === "end" ? routes : []),
    iconButton(t("previousArrival"), "back", () => showArrival(-1)),
    iconButton(t("nextArrival"), "forward", () => showArrival(1)),
  ];
}

function suggestPasscodes(desk: Desk, { status, passcode }: VaultRecord): TemplateResult | undefined {
  const nearest = status === "unreachable" && desk.compute("nearest", () => nearestPasscodes(passcode, SUGGESTIONS));
  if (!nearest) return;
  return html`<p class="hint">${desk.t("nearest")}</p>
    <div class="row">${nearest.map((other) => button(other, () => desk.edit(passcodeText(other))))}</div>`;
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
    { name: "rooms", height: 250, bare: true, draw: drawRooms },
    { name: "doors", height: 124, bare: true, draw: drawDoors },
    { name: "tree", height: 290, draw: drawTree },
  ],
  legend: [{ word: "arrival", draw: (pen, point) => drawArrival(pen, point, 6) }],
  followsRoute: true,
  words,
  steering: GRID_STEERING,
  editor: { controls: suggestPasscodes },
  tools,
};
