import { html, type TemplateResult } from "lit/html.js";

export interface Bar {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
  /** Whether this is the choice that the figure's own search makes. */
  isOwn?: boolean;
}

/** Bars to one scale. A strict content security policy forbids a `style` attribute, so each is an SVG. */
export function barChart(title: string, bars: Bar[], hint?: string): TemplateResult {
  const most = Math.max(...bars.map(({ value }) => value)) || 1;
  const row = ({ label, value, text, isOwn }: Bar): TemplateResult =>
    html`<p>${label}: <b>${text}</b></p><svg aria-hidden="true"><rect class=${isOwn ? "own" : "other"} width="${Math.max(0.4, (100 * value) / most)}%" height="100%" rx="2"></rect></svg>`;
  return html`<div class="chart"><p class="subject">${title}</p>${bars.map(row)}${hint && html`<p class="hint">${hint}</p>`}</div>`;
}
