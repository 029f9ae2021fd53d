// The field for the program, with colours and line numbers.
import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands, setIgnoreTab } from "prism-code-editor/commands";
import "prism-code-editor/languages/jsx";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import { insertText } from "prism-code-editor/utils";
import { languageOf, MOST_CHARACTERS } from "../../check/source.js";

function highlightingOf(source: string): { language: string; tabSize: number } {
  const language = source.length > MOST_CHARACTERS ? undefined : languageOf(source);
  return { language: typeof language === "string" ? language : "text", tabSize: language === "python" ? 4 : 2 };
}

export class Editor {
  readonly element = document.createElement("div");
  readonly #editor: ReturnType<typeof createEditor>;

  constructor(value: string, actions: { changed(source: string): void; check(): void }) {
    const check = (): boolean => {
      actions.check();
      return true;
    };
    // Tab indents, so Escape lets the next one leave the field.
    const keys = { ...defaultKeymap, "Mod+Enter": check, Escape: () => void setIgnoreTab(true) };
    this.#editor = createEditor(this.element, { value, ...highlightingOf(value) }, editorCommands(keys), editHistory());
    const { textarea } = this.#editor;
    textarea.id = "program";
    textarea.setAttribute("aria-describedby", "program-hint");
    textarea.addEventListener("blur", () => setIgnoreTab(false));
    this.#editor.on("update", (source) => {
      const highlighting = highlightingOf(source);
      if (highlighting.language !== this.#editor.options.language)
        queueMicrotask(() => this.#editor.setOptions(highlighting));
      actions.changed(source);
    });
  }

  /** Replaces the whole text, as one step that undo takes back. */
  replace(source: string): void {
    insertText(this.#editor, source, 0, this.#editor.value.length, 0);
    this.#editor.container.scrollTo(0, 0);
  }

  markLine(line?: number): void {
    const { lines, container } = this.#editor;
    const marked = line === undefined ? undefined : lines[line];
    if (marked?.classList.contains("faulty")) return;
    container.querySelector(".faulty")?.classList.remove("faulty");
    marked?.classList.add("faulty");
    if (marked) container.scrollTo(0, marked.offsetTop - container.clientHeight / 2);
  }
}
