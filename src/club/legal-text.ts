export interface LegalText {
  title: string;
  /** The gist, shown first and given to search engines. */
  summary: string;
  sections: {
    heading: string;
    /** A string is a paragraph, and an array is a list. */
    body: (string | string[])[];
    /** Where the reader can act on it. */
    link?: { href: string; label: string };
  }[];
}
