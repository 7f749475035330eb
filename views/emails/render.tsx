import { compile } from 'html-to-text';
import { renderToStaticMarkup } from 'react-dom/server';
import type { EmailTemplate, EmailContext } from './email.js';
import { Footer, Layout } from './layout.js';

export interface RenderedEmail {
  subject: string;
  html: string;
  text: string;
}

const toText = compile({
  wordwrap: false,
  selectors: [
    ...['h1', 'h2', 'h3'].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: false } },
    { selector: '[data-html-only]', format: 'skip' },
    { selector: 'img', format: 'skip' },
    // A letter's own pictures and tables. The others only decorate and lay out.
    { selector: 'img.data', format: 'image' },
    {
      selector: 'table.data',
      format: 'dataTable',
      options: { uppercaseHeaderCells: false, maxColumnWidth: 10_000 },
    },
  ],
});

/** The plain-text part is made from the same markup as the HTML, so the two can't drift apart. */
export function renderEmail<Props>(
  email: EmailTemplate<Props>,
  props: Props,
  context: EmailContext,
): RenderedEmail {
  // A mail client would decode typed text such as `=?utf-8?Q?…?=`. An invisible joiner keeps it as it is.
  const subject = email.subject(props, context).replaceAll('=?', '=\u2060?');
  const body = renderToStaticMarkup(email.body(props, context));
  const footer = renderToStaticMarkup(<Footer context={context} toList={email.toList} />);
  const cover = email.cover && `${context.siteUrl}${email.cover}`;
  return {
    subject,
    html: `<!doctype html>${renderToStaticMarkup(<Layout clubName={context.club.name} subject={subject} cover={cover} body={body} footer={footer} />)}`,
    text: `${toText(body)}\n\n-- \n${toText(footer)}\n`,
  };
}
