import type { Mail } from './evidence.js';

// The subjects that the operator writes.
export const NEWS = 'News from the table';
export const LETTER_OF_INVITATION = 'A place for you';

const hasSubject =
  (words: RegExp) =>
  ({ subject }: Mail): boolean =>
    words.test(subject);

export const isNews = hasSubject(new RegExp(`^${NEWS}`));
export const isInvitation = hasSubject(new RegExp(`^${LETTER_OF_INVITATION}|^You’re invited`));
export const isLapse = hasSubject(/^Your invitation .* has lapsed/);
export const isPackage = hasSubject(/^Your \w+ gift cards are here/);
export const isResumption = hasSubject(/membership has resumed/);
export const isPriceNotice = hasSubject(/^The price .* is changing/);
export const isGift = hasSubject(/has sent you a gift/);
export const isPlanOffer = hasSubject(/^One package left/);
export const isHoldNotice = hasSubject(/on hold after a restore/);

/** A package's, as "January". */
export const monthNamedIn = ({ subject }: Mail): string => subject.split(' ')[1] ?? '';
