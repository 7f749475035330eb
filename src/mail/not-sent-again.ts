import { Conflict } from '../club/errors.js';

/** Refuses an action whose mail repeats one from the last minute. */
export function notSentAgain(): never {
  const text = 'The same mail was sent less than a minute ago. If it does not arrive, look in the mail log.';
  throw new Conflict('Not sent again', text);
}
