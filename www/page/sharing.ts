// The Share dialog: the figure's link, its pictures as files, and the snippets that embed it.

import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { keepStart } from "../i18n/abridge.js";
import { copy, download, downloadInput } from "./copy-and-download.js";
import { FILE_KINDS, type FileKind, MOST_LAYERS, makeFile } from "./files.js";
import { writeLink } from "./link.js";
import { hidesSearch, type Setup, setupOf } from "./setup.js";
import { address, dialog, figure, inputError, internals } from "./site.js";
import { frameSnippets, tagSnippets, tarballUrl } from "./snippets.js";
import { say, type Word } from "./words.js";

/** Laying out a longer snippet in a text area would freeze the page. */
const LONGEST_SHOWN = 20_000;

/** What the open dialog has to hand out, and what it is doing. */
interface Sharing {
  setup: Setup;
  link?: string;
  tags: ReturnType<typeof tagSnippets>;
  frames: Awaited<ReturnType<typeof frameSnippets>>;
  status: string;
  making?: { abort: AbortController; label: string; share?: number };
}

let sharing: Sharing;
let hasCaption = true;

function update(changes: Partial<Sharing>): void {
  sharing = { ...sharing, ...changes };
  render(body(sharing), dialog);
}

function setupToEmbed(): Setup {
  const setup = setupOf(figure);
  if (figure.theme !== "auto") setup.attributes.theme = figure.theme;
  const { lang } = document.documentElement;
  if (lang !== "en") setup.attributes.lang = lang;
  return setup;
}

/** A sentence on what is on screen but has no attribute, and so is missing from a link or a snippet. */
function explainLeftOut(): string {
  const parts = internals?.unshared().map((part) => say(`unshared-${part}`)) ?? [];
  return parts.length ? say("leftOut", new Intl.ListFormat(document.documentElement.lang).format(parts)) : "";
}

/** The link is copied at once, since that is what most readers come for. */
export async function share(): Promise<void> {
  figure.pause();
  const page = location.href.split("#")[0];
  const writing = writeLink(setupOf(figure)).then((fragment) => fragment && page + fragment);
  const copying = copy(writing.then((link) => link ?? Promise.reject(new RangeError())));
  const setup = setupToEmbed();
  const [link, frames] = await Promise.all([writing, frameSnippets(setup), address.update()]);
  update({ setup, link, frames, tags: tagSnippets(setup), status: "", making: undefined });
  dialog.showModal();
  const isCopied = await copying;
  if (!isCopied) dialog.querySelector<HTMLTextAreaElement>("#linkWay")?.select();
  if (link) update({ status: say(isCopied ? "linkCopied" : "copySelected") });
}

function snippetField(name: Word, snippet: string, hint?: TemplateResult | string): TemplateResult {
  const isCut = snippet.length > LONGEST_SHOWN;
  const copySnippet = async (): Promise<void> => {
    const isCopied = await copy(snippet);
    // Where the clipboard is forbidden, the whole snippet is selected so that it can be copied by hand.
    const area = dialog.querySelector<HTMLTextAreaElement>(`#${name}`);
    if (area && !isCopied) area.value = snippet;
    if (!isCut || !isCopied) area?.select();
    update({ status: say(isCopied ? "copied" : "copySelected") });
  };
  return html`<div class="snippet">
    <label for=${name}>${say(name)}</label>
    <textarea id=${name} readonly rows="2" .value=${keepStart(snippet, LONGEST_SHOWN)}></textarea>
    <button aria-describedby=${name} @click=${copySnippet}>${say("copy")}</button>
    <p>${isCut ? say("snippetCut", snippet.length) : nothing} ${hint}</p>
  </div>`;
}

async function save(kind: FileKind): Promise<void> {
  const abort = new AbortController();
  const { signal } = abort;
  const onProgress = (done: number, all: number): void => {
    if (!signal.aborted) update({ making: { abort, label: say("frame", done, all), share: done / all } });
  };
  // At once, so that there is no button for a second file while this one is made.
  update({ status: "", making: { abort, label: say("preparing") } });
  dialog.onclose = () => abort.abort();
  let status: string;
  try {
    const file = await makeFile(kind, sharing.setup, { signal, onProgress, caption: hasCaption });
    if (!signal.aborted) download(file, file.name);
    status = say("madeFile", file.name);
  } catch (error) {
    status = say("failed", (error as Error).message);
  }
  if (!signal.aborted) update({ status, making: undefined });
}

/** The second click of a double click would land on whatever the first has put there. */
const onFirstClick = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

function progress({ abort, label, share }: NonNullable<Sharing["making"]>): TemplateResult {
  const cancel = (): void => {
    abort.abort();
    update({ making: undefined });
  };
  return html`<progress aria-label=${label} value=${share ?? nothing}></progress><span>${label}</span>
    <button @click=${onFirstClick(cancel)}>${say("cancel")}</button>`;
}

function files({ making }: Sharing): TemplateResult {
  const isBare = hidesSearch(figure);
  const button = (kind: FileKind): TemplateResult =>
    html`<button ?disabled=${isBare && /gif|layers/.test(kind)} @click=${onFirstClick(() => save(kind))}>${say(kind)}</button>`;
  const setCaption = (event: Event): void => {
    hasCaption = !(event.target as HTMLInputElement).checked;
  };
  return html`<h3>${say("saveAs")}</h3>
    <div class="files">${making ? progress(making) : FILE_KINDS.map(button)}</div>
    <label class="tick"><input type="checkbox" .checked=${!hasCaption} @change=${setCaption} />${say("pictureAlone")}</label>
    <p>${isBare ? say("noSearchToExport") : say("exportHint", MOST_LAYERS)}</p>`;
}

function snippets({ tags, frames }: Sharing): TemplateResult {
  const scriptHint = html`${say("scriptHint")} <a href="bfs-frontier.js" download>${say("downloadScript")}</a>.`;
  return html`<h3>${say("embed")}</h3>
    ${snippetField("scriptWay", tags.script, scriptHint)}
    ${snippetField("packageWay", tags.bundled, say("packageHint", tarballUrl()))}
    ${frames ? [snippetField("iframeWay", frames.iframe), snippetField("jupyterWay", frames.jupyter)] : html`<p>${say("noFrames")}</p>`}`;
}

function body(sharing: Sharing): TemplateResult {
  const { setup, link, status } = sharing;
  const noLink = html`<p>${say("longLink")} <button @click=${() => downloadInput(setup)}>${say("saveFile")}</button></p>`;
  return html`<form method="dialog">
      <h2 id="dialog-title">${say("share")}</h2><p role="status">${status}</p><button>${say("close")}</button>
    </form>
    ${link ? snippetField("linkWay", link) : noLink}
    <p>${explainLeftOut()}</p>
    ${inputError ? html`<p>${say("nothingToHandOut")}</p>` : [files(sharing), snippets(sharing)]}`;
}
