// How the reader is editing, which decides what becomes an entry of their inputs. The element only says that they did.

/** A `control` is a button, a number field or undo. */
export type Hand = "typing" | "pasting" | "drawing" | "control";

function handOf(event: Event): Hand {
  const target = event.composedPath()[0] as Element;
  const { ctrlKey, metaKey } = event as KeyboardEvent;
  const { data, isComposing, inputType = "" } = event as InputEvent;
  if (ctrlKey || metaKey || inputType.startsWith("history")) return "control";
  if (target.matches("canvas")) return "drawing";
  if (!target.matches("textarea")) return "control";
  // An input method gives the whole word anew at each key.
  const isInserted = (data?.length ?? 0) > 1 && !isComposing && inputType !== "insertFromComposition";
  return event.type === "paste" || /Paste|Drop/.test(inputType) || isInserted ? "pasting" : "typing";
}

/** Gives a function that tells how the edit under way was made. */
export function watchHand(): () => Hand {
  let hand: Hand = "control";
  for (const type of ["pointerdown", "click", "keydown", "paste", "beforeinput"]) {
    const listen = (event: Event): void => {
      hand = handOf(event);
    };
    document.body.addEventListener(type, listen, true);
  }
  return () => hand;
}
