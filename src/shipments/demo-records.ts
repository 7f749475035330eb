// Demo cards go only to demo members, and real cards only to real ones. Otherwise a member would pay a month
// for a worthless code, or a real code would be lost in a mailbox that nobody reads.

/** SQL: whether this address is a demo member's. No mailbox exists at example.com. */
export const isDemoAddress = (email: string): string => `(${email} LIKE 'demo-%@example.com')`;
