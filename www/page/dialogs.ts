// The Embed and Export dialogs.
import { html, render, type TemplateResult } from "lit/html.js";
import type { BfsFrontierElement } from "../element.js";
import type { Setup } from "./link.js";
import { frameSnippets, packageSnippet, scriptSnippet, standalonePage } from "./snippets.js";
import { say, type Word } from "./words.js";

const dialog = document.querySelector("dialog") as HTMLDialogElement;

function show(title: Word, body: TemplateResult, status = ""): void {
  render(
    html`<form method="dialog"><h2 id="dialog-title">${say(title)}</h2><button>${say("close")}</button></form>
      ${body}<p role="status">${status}</p>`,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
}

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function showEmbed(setup: Setup): Promise<void> {
  const [iframe, jupyter] = await frameSnippets(setup);
  const way = (name: Word, snippet: string, hint?: TemplateResult | string): TemplateResult => {
    const copySnippet = async (): Promise<void> => {
      // Selected, it can be copied by hand where the clipboard is forbidden.
      dialog.querySelector<HTMLTextAreaElement>(`#${name}`)?.select();
      show("embed", body, (await copy(snippet)) ? say("copied") : "");
    };
    return html`<section>
      <div><label for=${name}>${say(name)}</label><button aria-describedby=${name} @click=${copySnippet}>${say("copy")}</button></div>
      <textarea id=${name} readonly rows="3" .value=${snippet}></textarea>
      <p>${hint}</p>
    </section>`;
  };
  const body = html`${[
    way(
      "scriptWay",
      scriptSnippet(setup),
      html`${say("scriptHint")} <a href="bfs-frontier.js" download>${say("downloadScript")}</a>.`,
    ),
    way("packageWay", packageSnippet(setup), say("packageHint")),
    way("iframeWay", iframe),
    way("jupyterWay", jupyter),
  ]}`;
  show("embed", body);
}

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function showExport(figure: BfsFrontierElement, setup: Setup): void {
  const offer = (status?: string): void => {
    const buttons = (["png", "gif", "html"] as const).map(
      (format) => html`<button @click=${() => make(format)}>${say(format)}</button>`,
    );
    show("export", html`<section><div class="choices">${buttons}</div><p>${say("exportHint")}</p></section>`, status);
  };
  const make = async (format: "png" | "gif" | "html"): Promise<void> => {
    const abort = new AbortController();
    const { signal } = abort;
    const onProgress = (done: number, frames: number): void => {
      const label = say("frame", done, frames);
      const body = html`<section><div><progress aria-label=${label} value=${done} max=${frames}></progress><button @click=${() => abort.abort()}>${say("cancel")}</button></div><p>${label}</p></section>`;
      if (!signal.aborted) show("export", body);
    };
    dialog.onclose = () => abort.abort();
    let status = "";
    try {
      const blob = await (format === "html" ? standalonePage(setup) : figure.export(format, { signal, onProgress }));
      if (!signal.aborted) download(blob, `bfs-${setup.puzzle}.${format}`);
    } catch (error) {
      if (!signal.aborted) status = say("failed", (error as Error).message);
    }
    if (dialog.open) offer(status);
  };
  offer();
}
