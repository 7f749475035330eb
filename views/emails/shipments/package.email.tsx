import type { ReactElement } from 'react';
import { sampleCard } from '../../../src/club/cards.js';
import { club } from '../../../src/club/club.js';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { money } from '../../../src/club/money.js';
import type { MembershipSummary } from '../../components/membership/summary.js';
import { Aside, Button, Heading, Paragraph, Subheading, TextLink } from '../blocks.js';
import type { Email, EmailContext } from '../email.js';
import { greeting } from '../typed-text.js';
import { GiftCard, type MailedCard } from './gift-card.js';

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
}

const mailed = { ...sampleCard, photoUrl: null, path: '/cards/card?token=sample' };
const samples: MailedCard[] = [
  { ...mailed, name: 'Sample Bistro', category: 'featured', blurb: 'Steak frites and a short wine list.' },
  { ...mailed, name: 'Sample Noodle Cart' },
  { ...mailed, name: 'Sample Coffee Bar', category: 'favorites', blurb: 'Pour-overs, and pie by the slice.' },
];
const sample = { name: 'Sample Diner', walletPath: '/cards/wallet?token=sample' };

const worth = (cards: MailedCard[]): string => money(cards.reduce((sum, card) => sum + card.valueCents, 0));

export const monthlyPackageEmail: Email<PackageProps> = {
  label: 'Monthly package',
  class: 'package',
  cover: '/gift-wrap.png',
  sample: { ...sample, month: 'January', cards: samples },
  subject: ({ month, cards = [] }) => `Your ${month} gift cards are here: ${worth(cards)} to spend`,
  body: ({ month, resent, name, cards = [], walletPath, membership }, context) => (
    <>
      <Heading>{`${month} is served`}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      {resent && (
        <Paragraph>We are sending this package again, so you may have seen these cards before.</Paragraph>
      )}
      <Paragraph>
        Here is <strong>{worth(cards)}</strong> to spend around Portland. Bring an appetite, and show a card
        when it’s time to pay.
      </Paragraph>
      {cards.map((card, index) => (
        <GiftCard key={index} card={card} siteUrl={context.siteUrl} />
      ))}
      {membership && <WhatNext {...membership} siteUrl={context.siteUrl} />}
      <Wallet path={walletPath} {...context} />
    </>
  ),
};

export const cardReplacement: Email<ReplacementProps> = {
  label: 'Replacement card',
  class: 'notice',
  sample: { ...sample, cardId: '', formerPartner: 'Sample Diner Car', partnerClosed: true, cards: [mailed] },
  subject: ({ formerPartner }) => `A new card in place of your ${formerPartner} card`,
  body: ({ name, formerPartner, partnerClosed, cards = [], walletPath }, context) => (
    <>
      <Heading>Here is a new card</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {partnerClosed
          ? `We are sad to say that ${formerPartner} has closed.`
          : `We are sorry about your card for ${formerPartner}.`}{' '}
        This one takes its place, at no charge. If you gave the old card to a friend, please pass this one on.
      </Paragraph>
      {cards.map((card, index) => (
        <GiftCard key={index} card={card} siteUrl={context.siteUrl} />
      ))}
      <Wallet path={walletPath} {...context} />
    </>
  ),
};

export const walletLink: Email<Record<string, never>> = {
  label: 'Link to a member’s cards',
  // Like a reset, it has no daily limit: a stranger could use that up, and keep a member from their cards.
  class: 'reset',
  sample: {},
  subject: () => `Your ${club.name} cards`,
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

/** Its link is unsigned, so that a forwarded package does not open the membership. */
function WhatNext({
  standing,
  nextPackage,
  siteUrl,
}: MembershipSummary & Pick<EmailContext, 'siteUrl'>): ReactElement {
  const ended = standing === 'ended';
  return (
    <>
      <Subheading>{ended ? 'That was your last paid month' : 'Save room for more'}</Subheading>
      <Paragraph>
        {ended && 'These cards stay yours, and we would love to keep them coming. '}
        {nextPackage && `Your next package comes on ${nextPackage}. `}
        <TextLink href={`${siteUrl}/membership/link`}>See your membership</TextLink>
      </Paragraph>
    </>
  );
}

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
