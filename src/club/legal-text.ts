import type { Switch } from './switches.js';

/** A string is a paragraph, and an array is a list. */
export type Block = string | string[];

export interface LegalSection {
  /** Its anchor, and the key of the owner's edits. */
  id: string;
  heading: string;
  body: Block[];
  /** It shows only while this switch is on. */
  needs?: Switch;
  /** Or while this one is, for people whom it still concerns. */
  keptBy?: Switch;
  /** Where the reader can act on it. */
  link?: { href: string; label: string };
}

export interface LegalText {
  title: string;
  /** The gist, shown first and given to search engines. */
  summary: string;
  sections: LegalSection[];
}
