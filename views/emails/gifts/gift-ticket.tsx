import type { CSSProperties, ReactElement } from 'react';
import { giftContents, giftTitle, type GiftWords } from '../../../src/club/gifts.js';
import { inks, serif } from '../../inks.js';
import { Lines } from '../blocks.js';
import { unlessLinkable } from '../typed-text.js';

export interface MailedGift extends GiftWords {
  /** The recipient's, until they accept or move. */
  address?: string;
  day: string;
  isSent: boolean;
  correctionsLeft: number;
}

export interface AboutGift {
  /** `GiftMails` loads it as the mail leaves. */
  gift?: MailedGift;
}

export const sampleGift: MailedGift = {
  months: 3,
  from: 'Sample Giver',
  to: 'Sample Diner',
  message: 'Happy birthday! Take me along to the noodle place.',
  address: 'diner@example.com',
  day: 'March 2, 2031',
  isSent: false,
  correctionsLeft: 3,
};

/** Nobody has confirmed either address, so a name that a mail client would make a link of is left out. */
export const nameOr = (typed: string | undefined, instead: string): string =>
  typed && unlessLinkable(typed) ? typed : instead;

const styles = {
  front: { padding: '20px 22px', borderRadius: '16px 16px 0 0', background: inks.fir, color: inks.paper },
  eyebrow: {
    color: inks.marigold,
    fontSize: 12,
    fontWeight: 700,
    letterSpacing: '0.12em',
    textTransform: 'uppercase',
  },
  title: { margin: '4px 0 10px', font: `600 30px/1.1 ${serif}` },
  what: { fontSize: 15, lineHeight: 1.4 },
  stub: {
    padding: '16px 22px 18px',
    borderTop: `3px dashed ${inks.fir}`,
    borderRadius: '0 0 16px 16px',
    background: inks.marigold,
    color: inks.ink,
  },
  message: { margin: '0 0 8px', font: `600 19px/1.35 ${serif}` },
  ticket: { margin: '20px 0' },
} satisfies Record<string, CSSProperties>;

/** The certificate, as far as mail clients can draw it. */
export function GiftTicket({ gift }: AboutGift): ReactElement | null {
  if (!gift) return null;
  const { months, from, to, message } = gift;
  return (
    <div style={styles.ticket}>
      <div style={styles.front}>
        <div style={styles.eyebrow}>{`A gift for ${nameOr(to, 'you')}`}</div>
        <div style={styles.title}>{giftTitle(months)}</div>
        <div style={styles.what}>{giftContents(months)}</div>
      </div>
      <div style={styles.stub}>
        {message && (
          <div style={styles.message}>
            <Lines text={unlessLinkable(message) ?? 'There is a message with it, on the gift’s own page.'} />
          </div>
        )}
        <div>{`From ${nameOr(from, 'someone who knows you')}`}</div>
      </div>
    </div>
  );
}
