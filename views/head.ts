/** A page's metadata. Each page exports one as `head`, or a function from its props and the shell to one. */
export interface Head {
  /** Without the club's name, which is added. */
  title: string;
  description?: string;
  /** The path that search engines should list. A page without one is `noindex`. */
  canonical?: string;
  structuredData?: object;
  /** Its first screen is mostly a picture, which the rest waits for: see `FIRST_SCREEN`. */
  opensWithPicture?: boolean;
  /** Stylesheets besides the site's: `desk` is `client/desk.sheet.css`. */
  sheets?: readonly string[];
}
