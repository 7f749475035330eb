import { deadLinks, type LinkKind } from './dead-links.js';

/** What is wrong with each field, by the field's name. */
type Fields = Record<string, string | undefined>;

/**
 * A rule's refusal, in words for whoever asked. Throwing one undoes the transaction.
 * Only `web/error.filter.ts` knows which status each kind gets.
 */
export abstract class DomainError extends Error {
  constructor(
    readonly title: string,
    text: string,
    readonly fields: Fields = {},
  ) {
    super(text);
  }
}

/** The club's records, as they stand, do not allow this. */
export class Conflict extends DomainError {}

/** The record changed after the page that asked was opened. */
export class Changed extends DomainError {
  constructor(
    text: string,
    /** The text that is stored now, by its label. */
    readonly saved?: Record<string, string>,
    /** The record's present fingerprint, where a second press may overwrite it. */
    readonly seen?: string,
  ) {
    super('This changed since you opened it', text);
  }
}

/** What was given cannot be used. Without a title, the form's own is shown. */
export class Invalid extends DomainError {
  constructor(fields: Fields, title = '', text = Object.values(fields)[0] ?? '') {
    super(title, text, fields);
  }
}

/** Something that this needs is down, through no fault of whoever asked. */
export class Unavailable extends DomainError {}

/** There is no room for this work just now. */
export class Busy extends DomainError {
  constructor(
    text: string,
    readonly waitSeconds: number,
  ) {
    super('Busy just now', text);
  }
}

export class TooManyTries extends DomainError {
  constructor(
    readonly waitSeconds: number,
    title = 'Too many requests',
  ) {
    const wait = waitSeconds <= 60 ? 'a minute' : `${Math.ceil(waitSeconds / 60)} minutes`;
    super(title, `That is more tries than we can take at once. Please try again in ${wait}.`);
  }
}

export class NotFound extends DomainError {
  constructor() {
    super('Page not found', 'There is nothing at this address.');
  }
}

/** Nobody is signed in, or the account or its password has changed since. */
export class SignedOut extends DomainError {
  constructor() {
    super('Please sign in', 'You are signed out. Sign in, then try again.');
  }
}

/** The club's records cannot be reached. */
export class Outage extends DomainError {
  constructor() {
    super('Back in a moment', 'We can’t reach our records just now. Please try again shortly.');
  }
}

/** A mailed link is damaged, late or already used. */
export class DeadLink extends DomainError {
  constructor(readonly link: LinkKind) {
    super('This link no longer works', deadLinks[link].text);
  }
}

export function deadLink(link: LinkKind): never {
  throw new DeadLink(link);
}
