/**
 * Hydration leaves inputs alone, but resets a text area that came from the server with text in it.
 * This follows what is typed meanwhile, and gives a function that puts it back.
 */
export function followEarlyTyping(root: HTMLElement): () => void {
  const typed = new Map([...root.querySelectorAll('textarea')].map((area) => [area, area.value]));
  const note = ({ target }: Event): void => {
    if (target instanceof HTMLTextAreaElement) typed.set(target, target.value);
  };
  root.addEventListener('input', note);

  return () => {
    root.removeEventListener('input', note);
    for (const [area, text] of typed) if (area.value !== text) area.value = text;
  };
}
