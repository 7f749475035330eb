import type { ReactElement } from 'react';
import { centsLeftOn, sampleCard } from '../../../src/club/cards.js';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { money } from '../../../src/club/money.js';
import type { MembershipSummary } from '../../components/membership/summary.js';
import { Aside, Button, Heading, Paragraph, Subheading } from '../blocks.js';
import type { EmailTemplate, EmailContext } from '../email.js';
import { greeting } from '../typed-text.js';
import { GiftCard, type MailedCard } from './gift-card.js';
import { WhatNext } from './what-next.js';

/** Codes are never stored with a mail. `PackageMails` loads these as the mail leaves. */
export interface Contents {
  name: string;
  cards: MailedCard[];
  /** The page with all of the member's cards, with the signed link. */
  walletPath: string;
}

interface PackageProps extends Partial<Contents> {
  /** As "January". */
  month: string;
  /** An operator had it sent again. */
  resent?: true;
  /** Loaded as the mail leaves, so it is true on that day. */
  membership?: MembershipSummary | null;
}

interface ReplacementProps extends Partial<Contents> {
  cardId: string;
  /** The partner whose card is replaced. */
  formerPartner: string;
  partnerClosed: boolean;
  /** What the old card was worth. */
  formerCents?: number;
}

const mailed = { ...sampleCard, photoUrl: null, path: '/cards/card?token=sample' };
const samples: MailedCard[] = [
  { ...mailed, name: 'Sample Bistro', category: 'featured', blurb: 'Steak frites and a short wine list.' },
  { ...mailed, name: 'Sample Noodle Cart' },
  { ...mailed, name: 'Sample Coffee Bar', category: 'favorites', blurb: 'Pour-overs, and pie by the slice.' },
];
const sample = { name: 'Sample Diner', walletPath: '/cards/wallet?token=sample' };

const toSpend = (cards: MailedCard[]): MailedCard[] => cards.filter(({ stamp }) => !stamp);
const centsOn = (cards: MailedCard[]): number => cards.reduce((sum, card) => sum + centsLeftOn(card), 0);
const dollarsToSpend = (cards: MailedCard[]): string => money(centsOn(toSpend(cards)));

export const monthlyPackageEmail: EmailTemplate<PackageProps> = {
  label: 'Monthly package',
  class: 'package',
  cover: '/gift-wrap.png',
  sample: { ...sample, month: 'January', cards: samples },
  subject: ({ month, cards = [] }) =>
    `Your ${month} gift cards are here${toSpend(cards).length > 0 ? `: ${dollarsToSpend(cards)} to spend` : ', with nothing left to spend'}`,
  body: ({ month, resent, name, cards = [], walletPath, membership }, context) => (
    <>
      <Heading>{`${month} is served`}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      {resent && (
        <Paragraph>We are sending this package again, so you may have seen these cards before.</Paragraph>
      )}
      {toSpend(cards).length > 0 ? (
        <Paragraph>
          Here is <strong>{dollarsToSpend(cards)}</strong> to spend around Portland. Bring an appetite, and
          show a card when it’s time to pay.
          {cards.some(({ stamp }) => stamp) && ' That leaves out any card with a stamp, which says why.'}
        </Paragraph>
      ) : (
        <Paragraph>None of them is left for you to spend, and each one’s stamp says why.</Paragraph>
      )}
      {[...toSpend(cards), ...cards.filter(({ stamp }) => stamp)].map((card, index) => (
        <GiftCard key={index} card={card} context={context} />
      ))}
      {membership && <WhatNext membership={membership} resent={resent} {...context} />}
      <Wallet path={walletPath} {...context} />
    </>
  ),
};

export const cardReplacement: EmailTemplate<ReplacementProps> = {
  label: 'Replacement card',
  class: 'notice',
  sample: { ...sample, cardId: '', formerPartner: 'Sample Diner Car', partnerClosed: true, cards: [mailed] },
  subject: ({ formerPartner }) => `A new card in place of your ${formerPartner} card`,
  body: ({ name, formerPartner, partnerClosed, formerCents = 0, cards = [], walletPath }, context) => (
    <>
      <Heading>Here is a new card</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {partnerClosed
          ? `We are sad to say that ${formerPartner} has closed.`
          : `We are sorry about your card for ${formerPartner}.`}{' '}
        This one takes its place, at no charge. If you gave the old card to a friend, please pass this one on.
      </Paragraph>
      {centsOn(cards) < formerCents && (
        <Paragraph>
          {`It is worth ${money(centsOn(cards))}, where the old one was worth ${money(formerCents)}. If that leaves you short, please reply.`}
        </Paragraph>
      )}
      {cards.map((card, index) => (
        <GiftCard key={index} card={card} context={context} />
      ))}
      <Wallet path={walletPath} {...context} />
    </>
  ),
};

export const walletLink: EmailTemplate<Record<string, never>> = {
  label: 'Link to a member’s cards',
  // Like a reset, it has no daily limit: a stranger could use that up, and keep a member from their cards.
  class: 'reset',
  sample: {},
  subject: (_, { club }) => `Your ${club.name} cards`,
  body: (_, { link }) => (
    <>
      <Heading>Here are your cards</Heading>
      <Paragraph>This link opens every card that we have sent you, and works for {walletLifetime}.</Paragraph>
      <Button href={link('wallet')}>See all my cards</Button>
      <Aside>
        Anyone who has the link can spend your cards, so please don’t forward it. If you did not ask for it,
        there is nothing you need to do.
      </Aside>
    </>
  ),
};

const walletLifetime = lifetime(linkPurposes.wallet);

function Wallet({ path = '', siteUrl }: { path?: string } & Pick<EmailContext, 'siteUrl'>): ReactElement {
  return (
    <>
      <Subheading>Nothing gets lost</Subheading>
      <Paragraph>We keep every card for you, this month’s and all the others.</Paragraph>
      <Button href={`${siteUrl}${path}`}>See all my cards</Button>
      <Aside>
        A code is as good as cash, so please don’t forward this email. To treat someone, open a card and press
        “Give to a friend”. If a card is refused, just reply.
      </Aside>
    </>
  );
}
