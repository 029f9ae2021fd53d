// How the reader is editing, which decides what becomes an entry of their inputs or programs. The fields' own
// events only say that there was an edit.

/** `overtyping` is the first key over a whole text. A `control` is a button or a number field. */
export type EditKind = "typing" | "overtyping" | "pasting" | "drawing" | "undoing" | "control";

function kindOf(event: Event): EditKind {
  const target = event.composedPath()[0] as Element;
  const { ctrlKey, metaKey } = event as KeyboardEvent;
  const { data, inputType = "" } = event as InputEvent;
  if (ctrlKey || metaKey || inputType.startsWith("history") || target.closest(".undo, .redo")) return "undoing";
  if (target.matches("canvas")) return "drawing";
  if (!(target instanceof HTMLTextAreaElement)) return "control";
  const { value, selectionStart, selectionEnd } = target;
  const leavesNothing = !/\S/.test(value.slice(0, selectionStart) + value.slice(selectionEnd));
  const isInserted = inputType === "insertText" && (data?.length ?? 0) > 1;
  const isPaste = event.type === "paste" || /Paste|Drop/.test(inputType) || isInserted;
  // A paste that replaces nothing is a part of typing.
  if (isPaste && (leavesNothing || selectionStart < selectionEnd)) return "pasting";
  return leavesNothing ? "overtyping" : "typing";
}

/** Gives a function that tells how the edit under way was made. */
export function watchEditKind(): () => EditKind {
  let editKind: EditKind = "control";
  for (const type of ["pointerdown", "click", "keydown", "paste", "compositionstart", "beforeinput"]) {
    const listen = (event: Event): void => {
      // An input method replaces its whole word at each key, so only how it began counts.
      const { isComposing, inputType = "" } = event as InputEvent;
      if (!isComposing && !inputType.includes("Composition")) editKind = kindOf(event);
    };
    document.body.addEventListener(type, listen, true);
  }
  return () => {
    const used = editKind;
    if (used === "overtyping") editKind = "typing";
    return used;
  };
}
