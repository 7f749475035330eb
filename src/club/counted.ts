export const figure = (count: number): string => count.toLocaleString('en-US');

/** "1 mail", "1,200 mails". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
