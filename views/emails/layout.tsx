import type { CSSProperties, ReactElement } from 'react';
import { mailingLists, type MailingList } from '../../src/club/mailing-lists.js';
import { TextLink } from './blocks.js';
import type { EmailContext } from './email.js';
import { inks, sans, serif } from '../inks.js';

const styles = {
  page: { margin: 0, padding: '24px 12px', background: inks.paper, color: inks.ink, fontFamily: sans },
  ticket: { maxWidth: 560, margin: '0 auto', tableLayout: 'fixed', overflowWrap: 'anywhere' },
  stub: {
    padding: '22px 28px',
    background: inks.fir,
    color: inks.paper,
    font: `600 24px/1.2 ${serif}`,
    borderRadius: '14px 14px 0 0',
    borderBottom: `3px dashed ${inks.marigold}`,
  },
  cover: { display: 'block', width: '100%', height: 'auto', border: 0 },
  card: {
    padding: '30px 28px 14px',
    background: inks.card,
    fontSize: 16,
    lineHeight: 1.55,
    border: `1px solid ${inks.line}`,
    borderTop: 0,
    borderRadius: '0 0 14px 14px',
  },
  footer: { padding: '18px 28px', color: inks.muted, fontSize: 13, lineHeight: 1.5 },
  footerLine: { margin: '0 0 6px' },
} satisfies Record<string, CSSProperties>;

/** The layout of every mail, drawn as a gift card. `body` and `footer` are markup that React has rendered. */
export function Layout({
  clubName,
  subject,
  cover,
  body,
  footer,
}: Record<'clubName' | 'subject' | 'body' | 'footer', string> & { cover?: string }): ReactElement {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light only" />
        <title>{subject}</title>
        {/* For a letter's Markdown, whose elements carry no style of their own. */}
        <style>{`a{color:${inks.river}}h2,h3{font-family:${serif};color:${inks.fir}}`}</style>
      </head>
      <body style={styles.page}>
        <table role="presentation" width="100%" cellPadding={0} cellSpacing={0} style={styles.ticket}>
          <tbody>
            <tr>
              <td style={styles.stub}>{clubName}</td>
            </tr>
            {cover && (
              <tr>
                <td>
                  <img src={cover} fetchPriority="low" width={560} alt="" style={styles.cover} />
                </td>
              </tr>
            )}
            <tr>
              <td style={styles.card} dangerouslySetInnerHTML={{ __html: body }} />
            </tr>
            <tr>
              <td style={styles.footer} dangerouslySetInnerHTML={{ __html: footer }} />
            </tr>
          </tbody>
        </table>
      </body>
    </html>
  );
}

export function Footer({ context, toList }: { context: EmailContext; toList?: MailingList }): ReactElement {
  return (
    <>
      {toList && (
        <p style={styles.footerLine}>
          {mailingLists[toList].why}{' '}
          {toList === 'waitlist' && (
            <TextLink href={context.link('waitlist-entry')}>See or change your entry</TextLink>
          )}
          <br />
          <TextLink href={context.link('unsubscribe')}>{mailingLists[toList].unsubscribe}</TextLink>
        </p>
      )}
      <p style={styles.footerLine}>
        {context.club.name}, {context.postalAddress}
        <br />
        <TextLink href={context.siteUrl}>{context.siteUrl}</TextLink>
      </p>
    </>
  );
}
