import type { CSSProperties, ReactElement } from 'react';
import {
  cardHeading,
  cardLooks,
  centsLeftOn,
  codeInGroups,
  LONG_CODE,
  mapUrl,
  type CardDetails,
  type CardFace,
} from '../../../src/club/cards.js';
import { money } from '../../../src/club/money.js';
import { Lines, TextLink } from '../blocks.js';
import { inks, serif } from '../../inks.js';
import type { EmailContext } from '../email.js';

export interface MailedCard extends CardFace, CardDetails {
  /** The partner's photo as a JPEG, twice as wide as it is high. Without one, its category's drawing shows. */
  photoUrl: string | null;
  /** The card's own page, with the signed link. */
  path: string;
  /** Why it is no longer for spending, such as "Used". */
  stamp?: string;
}

const MONO = 'ui-monospace,Menlo,Consolas,Roboto Mono,DejaVu Sans Mono,monospace';
const notch = { width: 12, height: 24, background: inks.card, fontSize: 0 };

const styles = {
  card: { margin: '28px 0 16px', borderRadius: 16, color: inks.paper, overflow: 'hidden' },
  picture: { display: 'block', width: '100%', height: 'auto', border: 0, borderRadius: '16px 16px 0 0' },
  stamp: {
    display: 'inline-block',
    margin: '20px 20px 0',
    padding: '3px 12px',
    border: '4px double',
    borderRadius: 8,
    background: inks.paper,
    color: inks.ink,
    fontSize: 18,
    fontWeight: 800,
    letterSpacing: '0.1em',
    textTransform: 'uppercase',
  },
  title: { padding: '16px 10px 4px 20px', color: inks.paper },
  eyebrow: { fontSize: 11, fontWeight: 700, letterSpacing: '0.12em', textTransform: 'uppercase' },
  name: { margin: '2px 0 0', font: `600 24px/1.12 ${serif}`, color: inks.paper },
  valueCell: { width: '1%', padding: '16px 20px 4px 0' },
  value: {
    minWidth: 50,
    padding: '0 9px',
    borderRadius: 34,
    background: inks.marigold,
    color: inks.ink,
    font: `600 25px/68px ${serif}`,
    textAlign: 'center',
    whiteSpace: 'nowrap',
  },
  leftNotch: { ...notch, borderRadius: '0 12px 12px 0' },
  rightNotch: { ...notch, borderRadius: '12px 0 0 12px' },
  tear: { borderTop: `2px dashed ${inks.line}`, fontSize: 0 },
  till: {
    margin: '8px 20px 0',
    padding: '12px 6px',
    borderRadius: 8,
    background: '#FFFFFF',
    color: '#000000',
    textAlign: 'center',
  },
  code: { display: 'block', fontFamily: MONO, lineHeight: 1.2, letterSpacing: 0, textTransform: 'none' },
  pin: { font: `700 22px/1.4 ${MONO}` },
  club: { padding: '10px 8px 12px 20px', font: `600 15px/1.2 ${serif}`, color: inks.paper },
  expiry: {
    padding: '10px 20px 12px 0',
    fontSize: 13,
    lineHeight: 1.2,
    color: inks.paper,
    textAlign: 'right',
  },
  blurb: { margin: '0 0 10px', font: `600 18px/1.3 ${serif}` },
  line: { margin: '0 0 6px', fontSize: 15 },
  open: { margin: '14px 0 36px' },
  button: {
    display: 'block',
    padding: '11px 16px',
    border: '2px solid',
    borderRadius: 8,
    fontWeight: 600,
    textAlign: 'center',
    textDecoration: 'none',
  },
} satisfies Record<string, CSSProperties>;

const layout = { role: 'presentation', width: '100%', cellPadding: 0, cellSpacing: 0 };

/** The card of `views/components/cards/gift-card.tsx` in the tables that mail clients need, and its details. */
export function GiftCard({ card, context }: { card: MailedCard; context: EmailContext }): ReactElement {
  const { siteUrl } = context;
  const { name, blurb, address, howToUse, link, path, stamp } = card;
  const ink = stamp ? inks.muted : inks[cardLooks[card.category].ink];
  const open = (
    <p style={styles.open}>
      <a href={`${siteUrl}${path}`} style={{ ...styles.button, color: ink }}>
        Open this card
      </a>
    </p>
  );
  // A card that cannot be spent gets no sales talk and no directions.
  if (stamp) {
    return (
      <>
        <Ticket card={card} ink={ink} context={context} />
        {open}
      </>
    );
  }
  return (
    <>
      <Ticket card={card} ink={ink} context={context} />
      {blurb && <p style={styles.blurb}>{blurb}</p>}
      <div style={styles.line}>
        <strong>How to use it:</strong> <Lines text={howToUse} />
      </div>
      {address && (
        <div style={styles.line}>
          <strong>Where:</strong> <Lines text={address} />{' '}
          <span data-html-only>
            (<TextLink href={mapUrl(address)}>map</TextLink>)
          </span>
        </div>
      )}
      {link && (
        <div style={styles.line}>
          <TextLink href={link}>{`This card on ${name}’s own page`}</TextLink>
        </div>
      )}
      {open}
    </>
  );
}

function Ticket({
  card,
  ink,
  context,
}: {
  card: MailedCard;
  ink: string;
  context: EmailContext;
}): ReactElement {
  const { club, siteUrl } = context;
  const { name, category, code, pin, opens, expiresOn, photoUrl, stamp } = card;
  const expiry = expiresOn ? `Use by ${expiresOn}` : 'Does not expire';
  const codeStyle = { ...styles.code, fontSize: code.length > LONG_CODE ? 21 : 31 };
  const groupStyle = { display: 'inline-block', margin: /[\s-]/.test(code) ? 0 : '0 5px' };
  return (
    <div style={{ ...styles.card, background: ink }}>
      {/* With a low priority, React writes no preload link for it into the mail. */}
      {stamp ? (
        <div style={styles.stamp}>{stamp}</div>
      ) : (
        <img
          fetchPriority="low"
          src={photoUrl ?? `${siteUrl}/card-${category}.png`}
          width={502}
          alt=""
          style={styles.picture}
        />
      )}
      <table {...layout}>
        <tbody>
          <tr>
            <td style={styles.title}>
              <div style={styles.eyebrow} data-html-only>
                {cardHeading(card)}
              </div>
              <h2 style={styles.name}>{name}</h2>
            </td>
            <td style={styles.valueCell}>
              <div style={styles.value}>{money(centsLeftOn(card))}</div>
            </td>
          </tr>
        </tbody>
      </table>
      <table {...layout} data-html-only>
        <tbody>
          <tr>
            <td style={styles.leftNotch} />
            <td>
              <div style={styles.tear} />
            </td>
            <td style={styles.rightNotch} />
          </tr>
        </tbody>
      </table>
      <div style={styles.till}>
        {opens ? (
          <a
            href={opens}
            style={{ ...styles.button, border: 0, color: ink, fontSize: 21, textDecoration: 'underline' }}
          >
            Show the card to pay
          </a>
        ) : (
          <div style={styles.eyebrow}>
            Code:{' '}
            <span style={codeStyle} title={code} translate="no">
              {codeInGroups(code).map((group, index) => (
                <span key={index} style={groupStyle}>
                  {group}
                </span>
              ))}
            </span>
          </div>
        )}
        {pin && (
          <div>
            PIN: <span style={styles.pin}>{pin}</span>
          </div>
        )}
      </div>
      <table {...layout}>
        <tbody>
          <tr>
            <td style={styles.club} data-html-only>
              {club.name}
            </td>
            <td style={styles.expiry}>{expiry}</td>
          </tr>
        </tbody>
      </table>
    </div>
  );
}
