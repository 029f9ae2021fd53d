// The keys of a figure, in words.
import { html, type TemplateResult } from "lit/html.js";
import type { Key } from "../i18n/translate.js";
import type { Snapshot } from "../state/snapshot.js";

export function shortcutsPanel({ t, settings }: Snapshot): TemplateResult {
  const rows: [keys: string[], effect: Key][] = [
    [[t("spaceKey")], "keys-play"],
    [["←", "→"], "keys-step"],
    [["PgUp", "PgDn"], "keys-page"],
    [["Home", "End"], "keys-ends"],
    [["↑", "↓"], "keys-select"],
    [["+", "−"], "keys-zoom"],
    [["Shift ←↑→↓"], "keys-pan"],
    [["Esc"], "keys-escape"],
  ];
  if (settings.controls === "full") rows.push([["F"], "keys-full"]);
  return html`<dl>${rows.map(([keys, effect]) => html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${t(effect)}</dd>`)}</dl>
    <p class="hint">${t("keysWork")}</p>`;
}
