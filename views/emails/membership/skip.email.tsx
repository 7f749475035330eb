import { monthAndYear, monthName } from '../../../src/club/shipment-dates.js';
import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { sampleMember, sampleSummary, Standing, type ToMember } from './standing.js';

export const membershipSkip: EmailTemplate<ToMember & { month: string; skipped: boolean }> = {
  label: 'Month skipped, or a skip taken back',
  class: 'notice',
  sample: {
    ...sampleMember,
    month: '2031-05',
    skipped: true,
    summary: { ...sampleSummary, skipping: 'May 2031', lastPackage: 'June 15, 2031' },
  },
  subject: ({ month, skipped }, { club }) =>
    `You’re ${skipped ? '' : 'no longer '}skipping ${monthName(month)} at ${club.name}`,
  body: ({ name, month, skipped, summary }, { link }) => (
    <>
      <Heading>{skipped ? `${monthName(month)} is skipped` : `${monthName(month)} is back on`}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {skipped
          ? `No package comes in ${monthAndYear(month)}, and you keep what you paid for. You can take that back until the month’s packages leave.`
          : `You are no longer skipping ${monthAndYear(month)}. Here is how things stand.`}
      </Paragraph>
      <Standing summary={summary} />
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>If you did not ask for this, you can undo it on that page, or reply to this email.</Aside>
    </>
  ),
};
