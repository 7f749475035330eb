import type { ReactElement, ReactNode } from 'react';
import { basics, figuresOf } from '../../../src/club/offer.js';
import { Aside, Button, Heading, Lines, Paragraph, Subheading } from '../blocks.js';
import type { EmailContext, EmailTemplate } from '../email.js';
import { LetterBody, type LetterText } from '../letter-body.js';
import { greeting } from '../typed-text.js';

/** The way from an invitation to paying by card. */
export const PlansButton = ({ href }: { href: string }): ReactElement => (
  <>
    <Button href={href}>Choose my plan</Button>
    <Aside>
      It takes two minutes, and you need no account. The link is yours alone, so don’t forward it.
    </Aside>
  </>
);

const WhatMembersGet = ({ offer }: Pick<EmailContext, 'offer'>): ReactElement => (
  <Paragraph>
    Members get {basics.cardsAMonth} gift cards to Portland’s independent restaurants and food carts on the{' '}
    {basics.shipmentDay} of every month, from {figuresOf(offer.plans).lowestPrice} a month. You can cancel or
    pause anytime.
  </Paragraph>
);

/** Only the club's own invitations have an end. */
const KeptUntil = ({ until }: { until?: string }): ReactNode =>
  until && (
    <Paragraph>
      We keep your place until <strong>{until}</strong>, Portland time. Then it passes to the next in line.
    </Paragraph>
  );

const ReplyToPay = (): ReactElement => (
  <Paragraph>Reply to this email, and we will tell you how to pay.</Paragraph>
);

/** Follows an operator's own words, which may or may not say how to pay. */
export const ReplyIfUnsure = (): ReactElement => (
  <Paragraph>Not sure how to pay? Reply to this email, and we will tell you.</Paragraph>
);

export const membershipInvitation: EmailTemplate<{ name: string; message: string; until?: string }> = {
  label: 'Invitation to one person',
  class: 'notice',
  sample: { name: 'Sample Diner', message: 'It was good to meet you at the market.' },
  subject: (_, { club }) => `You’re invited to join ${club.name}`,
  body: ({ name, message, until }, { link, offer, takesCards }) => (
    <>
      <Heading>A place has opened for you</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <WhatMembersGet offer={offer} />
      {message && (
        <Paragraph>
          <Lines text={message} />
        </Paragraph>
      )}
      <KeptUntil until={until} />
      {takesCards ? <PlansButton href={link('plans')} /> : message ? <ReplyIfUnsure /> : <ReplyToPay />}
    </>
  ),
};

/** A message to one person, or a letter to the next in line. */
type OperatorsWords = { message: string } | LetterText;

/** Where the club takes no cards, only the operator's words say how to pay. */
function HowToPay({ invitation = { message: '' } }: { invitation?: OperatorsWords }): ReactElement {
  if ('message' in invitation && !invitation.message) return <ReplyToPay />;
  return (
    <>
      <Subheading>What we wrote</Subheading>
      {'html' in invitation ? (
        <LetterBody {...invitation} />
      ) : (
        <Paragraph>
          <Lines text={invitation.message} />
        </Paragraph>
      )}
      <Aside>If anything is unclear, just reply to this email.</Aside>
    </>
  );
}

export const membershipReminder: EmailTemplate<{
  name: string;
  invitation?: OperatorsWords;
  until?: string;
}> = {
  label: 'Reminder of an invitation',
  class: 'notice',
  toList: 'people',
  sample: { name: 'Sample Diner' },
  subject: (_, { club }) => `Your place at ${club.name} is still open`,
  body: ({ name, invitation, until }, { link, offer, takesCards }) => (
    <>
      <Heading>We saved you a seat</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>We invited you to join, and your place is still open. This is our only reminder.</Paragraph>
      <KeptUntil until={until} />
      <WhatMembersGet offer={offer} />
      {takesCards ? <PlansButton href={link('plans')} /> : <HowToPay invitation={invitation} />}
    </>
  ),
};

export const placePassed: EmailTemplate<{ name: string }> = {
  label: 'An invitation lapsed',
  class: 'notice',
  sample: { name: 'Sample Diner' },
  subject: (_, { club }) => `Your invitation to ${club.name} has lapsed`,
  body: ({ name }, { link }) => (
    <>
      <Heading>Another time, perhaps</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        The week for which we kept your place is over, and nothing was charged. If you would still like to
        join, ask for the next free place. You then come before all who joined the line after you.
      </Paragraph>
      <Button href={link('plans')}>I would still like to join</Button>
      <Aside>If not, there is nothing to do. We will not invite you again unless you ask.</Aside>
    </>
  ),
};

export const placeFree: EmailTemplate<{ name: string; until?: string }> = {
  label: 'A place is free for a former member',
  class: 'notice',
  sample: { name: 'Sample Diner', until: 'Saturday, March 15 at 9:30 AM' },
  subject: (_, { club }) => `A place at ${club.name} is free for you again`,
  body: ({ name, until }, { link }) => (
    <>
      <Heading>Your seat is ready</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>You asked to come back, and a place has opened.</Paragraph>
      <KeptUntil until={until} />
      <PlansButton href={link('plans')} />
    </>
  ),
};
