export const figure = (count: number): string => count.toLocaleString('en-US');

/** "1 mail", "1,200 mails". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** A filtered list counts no further, since that could read every row. Its export has them all. */
export const MOST_COUNTED = 1000;
