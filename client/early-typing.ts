const TEXT = ['value', 'defaultValue'] as const;

/**
 * Hydration leaves inputs alone, but writes the server's text into a text area again. That would undo early
 * typing and move the caret. This makes the text areas ignore such writes, and gives a function that ends it.
 */
export function protectEarlyTyping(root: HTMLElement): () => void {
  const areas = [...root.querySelectorAll('textarea')];
  for (const area of areas) {
    for (const property of TEXT) {
      Object.defineProperty(area, property, {
        configurable: true,
        get: () => Reflect.get(HTMLTextAreaElement.prototype, property, area),
        set: () => undefined,
      });
    }
  }
  return () => areas.forEach((area) => TEXT.forEach((property) => Reflect.deleteProperty(area, property)));
}
