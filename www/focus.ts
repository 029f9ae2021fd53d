// A control that goes away hands the focus on, so that the keyboard never has to start again from the top of the page.

const CONTROLS = "button, select, input, textarea, summary, a[href], [tabindex]";

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

function ancestorsOf(element: Element): Element[] {
  return element.parentElement ? [element.parentElement, ...ancestorsOf(element.parentElement)] : [];
}

/** Runs `render`. If that takes the focused control away, the one that now stands nearest to its place is focused. */
export function keepingFocus(root: DocumentOrShadowRoot, render: () => void): void {
  const focused = root.activeElement;
  const places = (focused?.matches(CONTROLS) ? ancestorsOf(focused) : []).map((ancestor) => ({
    ancestor,
    rank: [...ancestor.querySelectorAll(CONTROLS)].indexOf(focused as Element),
  }));
  render();
  if (!focused || isShown(focused)) return;
  for (const { ancestor, rank } of places) {
    const controls = [...ancestor.querySelectorAll<HTMLElement>(CONTROLS)];
    // A hidden or disabled control does not take the focus.
    for (const control of [...controls.slice(rank), ...controls.slice(0, rank).reverse()]) {
      control.focus({ preventScroll: true });
      if (root.activeElement === control) return;
    }
  }
}
