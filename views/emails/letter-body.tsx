import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { withName } from '../../src/club/placeholders.js';

export interface LetterText {
  /** Made from the operator's Markdown, in which raw HTML is escaped. */
  html: string;
  /** The reader's, for `{{name}}`. */
  name?: string;
}

export const LetterBody = ({ html, name }: LetterText): ReactElement => (
  <div dangerouslySetInnerHTML={{ __html: withName(html, renderToStaticMarkup(name)) }} />
);
