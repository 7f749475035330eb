import { counted } from '../../../src/club/counted.js';
import { Aside, Button, Details, Heading, Paragraph, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { sampleMember, sampleSummary, type ToMember } from './standing.js';

export interface RenewalReminder extends ToMember {
  renewsOn: string;
  months: number;
  amount: string;
  /** Stripe could not say what it will charge, so `amount` is the plan's price. */
  isBeforeDiscount: boolean;
}

export const membershipRenewal: EmailTemplate<RenewalReminder> = {
  label: 'Reminder of a renewal',
  class: 'notice',
  sample: {
    ...sampleMember,
    summary: { ...sampleSummary, plan: 'Quarterly Discovery' },
    renewsOn: 'June 2, 2031',
    months: 3,
    amount: '$57',
    isBeforeDiscount: false,
  },
  subject: ({ renewsOn }, { club }) => `Your ${club.name} plan renews on ${renewsOn}`,
  body: ({ name, summary, renewsOn, months, amount, isBeforeDiscount }, { link }) => (
    <>
      <Heading>Your plan renews soon</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>{`To stay for ${counted(months, 'more month')}, there is nothing that you need to do.`}</Paragraph>
      <Details
        rows={{
          ...(summary?.plan && { Plan: summary.plan }),
          'Renews on': renewsOn,
          'We will charge': isBeforeDiscount ? `${amount}, less any discount` : amount,
        }}
      />
      <Paragraph>
        If you would rather not, cancel before that day. There is no fee, and every month that you paid for
        still comes.
      </Paragraph>
      <Button href={link('coming-renewal')}>Cancel or change my plan</Button>
      <Paragraph>
        Only need a break? You can skip a month or pause on{' '}
        <TextLink href={link('membership')}>your membership page</TextLink>
      </Paragraph>
      <Aside>
        Until the renewal, the button opens your billing at Stripe, so don’t forward this email. You can also
        cancel by replying.
      </Aside>
    </>
  ),
};
