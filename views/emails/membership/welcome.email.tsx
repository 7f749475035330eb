import { basics } from '../../../src/club/offer.js';
import { membershipFacts, type MembershipSummary } from '../../components/membership/summary.js';
import { Aside, Button, Details, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';

export const membershipWelcome: EmailTemplate<{ name: string; summary: MembershipSummary }> = {
  label: 'Welcome to a new member',
  class: 'notice',
  sample: {
    name: 'Sample Diner',
    summary: {
      standing: 'member',
      monthsLeft: 3,
      since: 'March 2, 2031',
      plan: 'Quarterly Discovery',
      price: '$57 every 3 months',
      nextPackage: 'March 15, 2031',
      renewsOn: 'June 2, 2031',
      isSubscribed: true,
      hasBilling: true,
      pauseUnsent: false,
    },
  },
  subject: (_, { club }) => `Welcome to ${club.name}`,
  body: ({ name, summary }, { link }) => (
    <>
      <Heading>Pull up a chair</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        You’re a member. Your gift cards come to this address on the {basics.shipmentDay} of the month, one
        package for each month that you have paid for.
      </Paragraph>
      <Details rows={{ 'Paid months': String(summary.monthsLeft), ...membershipFacts(summary) }} />
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>
        {summary.isSubscribed && !summary.isCanceled
          ? 'Your plan renews by itself at that price until you cancel. You can pause or cancel anytime from that page, or by replying to this email, and you keep every month that you paid for.'
          : 'Nothing renews by itself. You can pause anytime from that page, and your paid months will wait.'}
      </Aside>
    </>
  ),
};
