// How the reader is editing, which decides what becomes an entry of their inputs. The element only says that they did.
import type { Recent } from "./recent.js";

/** Gives a function that tells whether an edit is typed or drawn, and not made by a button or a number field. */
export function watchHand(figure: HTMLElement, recent: Recent): () => boolean {
  let isByHand = true;
  const listen = (event: Event): void => {
    const target = event.composedPath()[0] as Element;
    isByHand = target.matches("textarea, canvas");
    // An input method gives the whole word anew at each key.
    const { data, isComposing, inputType } = event as InputEvent;
    const isInserted = (data?.length ?? 0) > 1 && !isComposing && inputType !== "insertFromComposition";
    // A paste is another input, however like the last one it is.
    if (isByHand && (event.type === "paste" || isInserted)) recent.endDraft();
  };
  for (const type of ["pointerdown", "click", "keydown", "paste", "beforeinput"])
    figure.addEventListener(type, listen, true);
  return () => isByHand;
}
