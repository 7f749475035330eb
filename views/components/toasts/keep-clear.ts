/** Positions for the toasts, best first. `newest` hides the older ones to make room. */
const PLACES = ['bottom', 'top', 'bottom newest', 'top newest'];

/** Until `signal` aborts, moves the toasts out of the way of the focused control and its form's button. */
export function keepClearOfFocus(toasts: HTMLElement, signal: AbortSignal): void {
  function place(): void {
    const focused = document.activeElement;
    if (toasts.contains(focused)) return;
    const inUse = [focused, focused?.closest('form')?.querySelector('[type=submit]')].filter(
      (element): element is Element => element?.matches('input, textarea, select, button, a') ?? false,
    );
    for (const candidate of PLACES) {
      toasts.dataset.place = candidate;
      if (!inUse.some((element) => overlap(element, toasts))) return;
    }
  }

  place();
  for (const event of ['focusin', 'scroll', 'resize']) addEventListener(event, place, { signal });
}

function overlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
