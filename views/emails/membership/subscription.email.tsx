import type { ClubWords } from '../../../src/club/club.js';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { CANCELED, UNPAID_RENEWAL } from '../../components/membership/summary.js';
import { Aside, Button, Heading, Paragraph, Subheading, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { sampleMember, sampleSummary, Standing, type ToMember } from './standing.js';

const subscriber = { ...sampleSummary, plan: 'Quarterly Discovery', isSubscribed: true, hasBilling: true };
const renewing = { ...subscriber, price: '$57 every 3 months', lastPackage: undefined };

const whatStays = ({ summary }: Pick<ToMember, 'summary'>): string =>
  summary?.monthsLeft
    ? 'Every month that you paid for still comes, and your cards stay yours.'
    : 'The cards that we have sent you stay yours.';

export const membershipCanceled: EmailTemplate<ToMember> = {
  label: 'Subscription canceled',
  class: 'notice',
  sample: { ...sampleMember, summary: { ...subscriber, isCanceled: true, endsOn: 'June 2, 2031' } },
  subject: (_, { club }) => `Your ${club.name} subscription is canceled`,
  body: ({ name, summary }, { link }) => (
    <>
      <Heading>{summary?.isUnpaid ? 'Canceled' : CANCELED}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>{`Thank you for eating with us. ${whatStays({ summary })}`}</Paragraph>
      {summary?.isUnpaid && <Paragraph>{UNPAID_RENEWAL}</Paragraph>}
      <Standing summary={summary} />
      <Subheading>Changed your mind?</Subheading>
      {summary?.endsOn ? (
        <>
          <Paragraph>
            {`Until ${summary.endsOn} you can keep your subscription as it was. After that, you can join again with no wait.`}
          </Paragraph>
          <Button href={link('membership')}>Open my membership</Button>
        </>
      ) : (
        <>
          <Paragraph>You can join again anytime, with no wait.</Paragraph>
          <Button href={link('plans')}>Choose a plan</Button>
        </>
      )}
      <Aside>If you did not mean to cancel, or we could have done better, just reply to this email.</Aside>
    </>
  ),
};

export const renewalFailed: EmailTemplate<ToMember> = {
  label: 'Renewal failed',
  class: 'notice',
  sample: { ...sampleMember, summary: { ...renewing, monthsLeft: 0, nextPackage: undefined } },
  subject: (_, { club }) => `Your ${club.name} payment did not go through`,
  body: ({ name, summary }, { link }) => (
    <>
      <Heading>Your payment did not go through</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        We could not charge your card for your renewal. Often it has only expired, or been replaced.{' '}
        {summary?.monthsLeft
          ? 'The months that you have paid for still come.'
          : 'Your next package waits until the renewal is paid.'}
      </Paragraph>
      <Button href={link('failed-renewal')}>Change my card</Button>
      <Standing summary={summary} />
      <Paragraph>
        Would you rather take a break? You can pause on{' '}
        <TextLink href={link('membership')}>your membership page</TextLink>
      </Paragraph>
      <Aside>
        The button opens your billing at Stripe, so don’t forward this email. It works until the renewal is
        paid, for {lifetime(linkPurposes['failed-renewal'])} at most.
      </Aside>
    </>
  ),
};

export const membershipLapsed: EmailTemplate<ToMember> = {
  label: 'Subscription ended unpaid',
  class: 'notice',
  sample: sampleMember,
  subject: (_, { club }) => `Your ${club.name} subscription has ended`,
  body: ({ name, summary }, { link }) => (
    <>
      <Heading>Your seat is still here</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {`We could not charge your card for your renewal, so your subscription has ended. ${whatStays({ summary })}`}
      </Paragraph>
      {Boolean(summary?.monthsLeft) && <Standing summary={summary} />}
      <Paragraph>To carry on, choose a plan and pay with a card that works. There is no wait.</Paragraph>
      <Button href={link('plans')}>Rejoin with another card</Button>
      <Aside>If you meant to stop, there is nothing that you need to do.</Aside>
    </>
  ),
};

/** A heading, a subject and a first line for each way of coming back. */
const returns = {
  rejoined: [
    'Welcome back',
    (club: ClubWords) => `Good to have you back at ${club.name}`,
    'You’re a member again.',
  ],
  subscribed: [
    'You’re all set',
    (club: ClubWords) => `Your ${club.name} subscription has begun`,
    'Your subscription has begun.',
  ],
  kept: [
    'Glad you’re staying',
    (club: ClubWords) => `Your ${club.name} subscription will renew`,
    'Your subscription is no longer canceled.',
  ],
} as const;

export const membershipReturn: EmailTemplate<ToMember & { how: keyof typeof returns }> = {
  label: 'Rejoined, or subscribed again',
  class: 'notice',
  sample: { ...sampleMember, how: 'rejoined', summary: { ...renewing, renewsOn: 'June 2, 2031' } },
  subject: ({ how }, { club }) => returns[how][1](club),
  body: ({ name, how, summary }, { link }) => (
    <>
      <Heading>{returns[how][0]}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>{returns[how][2]} Here is how things stand.</Paragraph>
      <Standing summary={summary} />
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>
        {summary?.isSubscribed && !summary.isCanceled
          ? 'Your plan renews by itself until you cancel. You can pause or cancel anytime from that page, or by replying to this email.'
          : 'Nothing renews by itself. You can pause anytime from that page, and your paid months will wait.'}
      </Aside>
    </>
  ),
};
