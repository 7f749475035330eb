import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { firstPlans, planName, type PlanId } from '../../../src/club/plans.js';
import { retentionDays } from '../../../src/club/retention.js';
import { Aside, Button, Heading, Paragraph, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';

export const waitlistConfirmation: EmailTemplate<{ name: string; planId: PlanId }> = {
  label: 'Waitlist confirmation link',
  class: 'anonymous',
  sample: { name: 'Sample Diner', planId: firstPlans[0].id },
  subject: (_, { club }) => `Confirm your place on the ${club.name} waitlist`,
  body: ({ name, planId }, { link, offer }) => (
    <>
      <Heading>One step to your place in line</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        You asked to join our waitlist for the {planName(offer, planId)} plan. Confirm that this address is
        yours, and we will save you the next place.
      </Paragraph>
      <Button href={link('waitlist-confirmation')}>Confirm my place</Button>
      <Paragraph>Nothing is charged. We will write when a place opens.</Paragraph>
      <Aside>
        The button works for {lifetime(linkPurposes['waitlist-confirmation'])}. If this wasn’t you, do nothing
        and we will erase the entry in {retentionDays.unconfirmedEntry} days. You can also{' '}
        <TextLink href={link('waitlist-entry')}>see or erase it now</TextLink>
      </Aside>
    </>
  ),
};
