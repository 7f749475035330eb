import { counted } from '../../../src/club/counted.js';
import { money } from '../../../src/club/money.js';
import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { sampleMember, Standing, type ToMember } from './standing.js';

interface ByHand extends ToMember {
  /** Negative when they were taken back. */
  months: number;
  /** What was paid, or paid back. */
  cents?: number;
}

const monthsOf = (months: number): string => counted(Math.abs(months), 'month');

function whatWasDone({ months, cents }: Omit<ByHand, 'name'>): string {
  const amount = cents && money(Math.abs(cents));
  if (months < 0)
    return `We have taken ${monthsOf(months)} off your membership${amount ? `, and paid you back ${amount}` : ''}.`;
  return `We have ${amount ? `received your ${amount}, and ` : ''}added ${monthsOf(months)} to your membership.`;
}

export const membershipMonths: EmailTemplate<ByHand> = {
  label: 'Months added or taken back',
  class: 'notice',
  sample: { ...sampleMember, months: 1, cents: 2500 },
  subject: ({ months }, { club }) =>
    `${monthsOf(months)} ${months > 0 ? 'added to' : 'taken off'} your ${club.name} membership`,
  body: ({ name, summary, ...change }, { link }) => (
    <>
      <Heading>{change.months > 0 ? 'More on the menu' : 'Your months have changed'}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>{whatWasDone(change)}</Paragraph>
      <Standing summary={summary} />
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>If this is not what you expected, just reply to this email.</Aside>
    </>
  ),
};

interface Refund extends ToMember {
  cents: number;
  /** How many it took back. */
  months: number;
  how: 'part' | 'whole' | 'dispute';
}

const refundTitle = ({ cents, how }: Omit<Refund, 'name'>): string =>
  how === 'dispute' ? `Your bank has returned ${money(cents)}` : `We have refunded ${money(cents)}`;

function whatItTook({ months }: Omit<Refund, 'name'>): string {
  if (months > 0) return `We have taken back the ${counted(months, 'unused month')} that it paid for.`;
  return 'No month was taken back with it.';
}

export const membershipRefund: EmailTemplate<Refund> = {
  label: 'Payment refunded',
  class: 'notice',
  sample: { ...sampleMember, cents: 1900, months: 0, how: 'part' },
  subject: (refund, { club }) => `${refundTitle(refund)} of your ${club.name} payment`,
  body: ({ name, summary, ...refund }, { link }) => (
    <>
      <Heading>{refundTitle(refund)}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {`${refund.how === 'part' ? 'Part of a payment' : 'A payment'} is going back to your card, where it can take some days to show. ${whatItTook(refund)}`}
      </Paragraph>
      <Standing summary={summary} />
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>If this is not what you expected, just reply to this email.</Aside>
    </>
  ),
};
