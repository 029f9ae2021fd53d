// The ways to hand a figure on: its link, and the Embed and Export dialogs.

import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { keepStart } from "../i18n/abridge.js";
import { copy, download } from "./copy-and-download.js";
import { writeLink } from "./link.js";
import { hidesSearch, type Setup, setupOf } from "./setup.js";
import { address, dialog, figure, inputError, internals, showMessage } from "./site.js";
import { frameSnippets, standalonePage, tagSnippets, tarballUrl } from "./snippets.js";
import { say, type Word } from "./words.js";

/** Laying out a longer snippet in a text area would freeze the page. */
const LONGEST_SHOWN = 20_000;

function setupToEmbed(): Setup {
  const setup = setupOf(figure);
  if (figure.theme !== "auto") setup.attributes.theme = figure.theme;
  const { lang } = document.documentElement;
  if (lang !== "en") setup.attributes.lang = lang;
  return setup;
}

/** A sentence on what is on screen but has no attribute, and so is missing from a link or a snippet. */
function explainLeftOut(from: "link" | "snippets" | "html"): string {
  const parts = internals?.unshared().map((part) => say(`unshared-${part}`)) ?? [];
  return parts.length ? say(`leftOut-${from}`, new Intl.ListFormat(document.documentElement.lang).format(parts)) : "";
}

export async function share(): Promise<void> {
  const name = explainLeftOut("link");
  const writing = writeLink(setupOf(figure));
  const page = location.href.split("#")[0];
  const copying = copy(writing.then((fragment) => (fragment ? page + fragment : Promise.reject(new RangeError()))));
  await address.update();
  if (!(await writing)) showMessage({ word: "longLink", kind: "alarm", offersFile: true });
  else if (await copying) showMessage({ word: "linkCopied", kind: name ? "note" : "toast", name });
  else showMessage({ word: "copyByHand", kind: "alarm", name });
}

function show(title: Word, body: TemplateResult, status = ""): void {
  render(
    html`<form method="dialog"><h2 id="dialog-title">${say(title)}</h2><button>${say("close")}</button></form>
      ${body}<p role="status">${status}</p>`,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
}

/** In place of either dialog, while the figure has an error and so nothing to embed or export. */
const showRefusal = (title: Word): void => show(title, html`<section><p>${say("nothingToHandOut")}</p></section>`);

export async function showEmbed(): Promise<void> {
  if (inputError) return showRefusal("embed");
  const [setup, leftOut] = [setupToEmbed(), explainLeftOut("snippets")];
  const tags = tagSnippets(setup);
  const frames = await frameSnippets(setup);
  const way = (name: Word, snippet: string, hint?: TemplateResult | string): TemplateResult => {
    const isCut = snippet.length > LONGEST_SHOWN;
    const copySnippet = async (): Promise<void> => {
      const isCopied = await copy(snippet);
      // Where the clipboard is forbidden, the whole snippet is selected so that it can be copied by hand.
      const area = dialog.querySelector<HTMLTextAreaElement>(`#${name}`);
      if (area && !isCopied) area.value = snippet;
      if (!isCut || !isCopied) area?.select();
      if (dialog.open) show("embed", body, say(isCopied ? "copied" : "copySelected"));
    };
    return html`<section>
      <div><label for=${name}>${say(name)}</label><button aria-describedby=${name} @click=${copySnippet}>${say("copy")}</button></div>
      <textarea id=${name} readonly rows="3" .value=${keepStart(snippet, LONGEST_SHOWN)}></textarea>
      ${isCut ? html`<p>${say("snippetCut", snippet.length)}</p>` : nothing}
      <p>${hint}</p>
    </section>`;
  };
  const scriptHint = html`${say("scriptHint")} <a href="bfs-frontier.js" download>${say("downloadScript")}</a>.`;
  const body = html`${leftOut ? html`<section><p>${leftOut}</p></section>` : nothing}
    ${way("scriptWay", tags.script, scriptHint)}
    ${way("packageWay", tags.bundled, say("packageHint", tarballUrl()))}
    ${frames ? [way("iframeWay", frames.iframe), way("jupyterWay", frames.jupyter)] : html`<section><p>${say("noFrames")}</p></section>`}`;
  show("embed", body);
}

/** The second click of a double click would land on whatever the first has put there. */
const onFirstClick = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

export function showExport(): void {
  const leftOut = explainLeftOut("html");
  const offer = (status?: string): void => {
    const isBare = hidesSearch(figure);
    const buttons = (["png", "gif", "html"] as const).map(
      (format) =>
        html`<button ?disabled=${format === "gif" && isBare} @click=${onFirstClick(() => make(format))}>${say(format)}</button>`,
    );
    const hint = say(isBare ? "noSearchToExport" : "exportHint");
    show("export", html`<section><div class="choices">${buttons}</div><p>${hint} ${leftOut}</p></section>`, status);
  };
  const make = async (format: "png" | "gif" | "html"): Promise<void> => {
    const abort = new AbortController();
    const { signal } = abort;
    const cancel = (): void => {
      abort.abort();
      offer();
    };
    const showProgress = (label: string, share?: number): void => {
      const body = html`<section><div><progress aria-label=${label} value=${share ?? nothing}></progress><button @click=${onFirstClick(cancel)}>${say("cancel")}</button></div><p>${label}</p></section>`;
      if (!signal.aborted && dialog.open) show("export", body);
    };
    const onProgress = (done: number, frames: number): void => showProgress(say("frame", done, frames), done / frames);
    // At once, so that there is no button for a second export while this one runs.
    showProgress(say("preparing"));
    dialog.onclose = () => abort.abort();
    const setup = setupToEmbed();
    let status = "";
    try {
      const blob = await (format === "html" ? standalonePage(setup) : figure.export(format, { signal, onProgress }));
      if (!signal.aborted) download(blob, `bfs-${setup.puzzle}.${format}`);
    } catch (error) {
      status = say("failed", (error as Error).message);
    }
    if (!signal.aborted && dialog.open) offer(status);
  };
  if (inputError) showRefusal("export");
  else offer();
}
