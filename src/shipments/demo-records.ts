// How to tell what `demo` made up. Nobody reads a demo member's mail, so a real card sent there would be lost.

/** SQL: whether this address is a demo member's. No mailbox exists at example.com. */
export const isDemoAddress = (email: string): string => `${email} LIKE 'demo-%@example.com'`;

/** SQL for the ids of all partners but the demo's. One of those becomes real with another name or website. */
export const REAL_PARTNERS = `SELECT id FROM partners
  WHERE NOT (name LIKE 'Demo %' AND rtrim(website, '/') = 'https://example.com')`;
