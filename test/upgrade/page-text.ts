/** The words in a page's main part, without its markup. */
export const mainText = (html: string) =>
  (/<main.*<\/main>/s.exec(html)?.[0] ?? '')
    .replaceAll('<!-- -->', '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');

/** The dump's people that a page shows, in its order. Only they have addresses at example.org. */
export const peopleOn = (html: string) => [...new Set(mainText(html).match(/[a-z.]+@example\.org/g))];
