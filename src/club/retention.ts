/** How many days each kind of record is kept. Pruning and the privacy policy both read these. */
export const retentionDays = {
  /** A waitlist entry that was never confirmed, from its last link. */
  unconfirmedEntry: 30,
  /** A sign-up whose link was never used. Longer than the link, whose mail may leave late. */
  unconfirmedSignUp: 7,
  /** A member's browser, from its last visit. */
  session: 30,
  /** A partner's phone, from its last use. Its cards may come round only once a year. */
  counter: 400,
  /** A mail in the log, from when it was sent, given up, canceled or withheld. */
  mailLog: 90,
  /** A finished job in Redis, which holds only a mail's id. */
  finishedJob: 7,
  /** A list that was uploaded, and neither imported nor discarded. */
  importDraft: 1,
  /** An import's faulty rows, from when it began. */
  importFaults: 7,
  /** How long an import can be undone. */
  importUndo: 30,
} as const;

/** A farewell that has not left by then is dropped, in good time for the day that `farewellNote` promises. */
export const FAREWELL_HOURS = 12;

export const farewellNote =
  'We write once more to say that an account is gone. That email holds your address until it has left, and for one day at most.';
