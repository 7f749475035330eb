import { monthName } from '../../../src/club/shipment-dates.js';
import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { sampleMember, Standing, type ToMember } from './standing.js';

interface Props extends ToMember {
  /** The club's first month, while the old system has a shipment still to send. */
  beginsIn?: string;
}

export const membershipMove: EmailTemplate<Props> = {
  label: 'For members who were moved in',
  class: 'package',
  sample: sampleMember,
  subject: (_, { club }) => `Where your ${club.name} cards will now come from`,
  body: ({ name, summary, beginsIn }, { club, link }) => (
    <>
      <Heading>Your cards have a new sender</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {club.name} has moved to a new system, and your membership has come with it. From{' '}
        {beginsIn ? monthName(beginsIn) : 'now'} on, your gift cards come from the address that sent this
        email. Add it to your contacts, so that none goes to spam.
      </Paragraph>
      {beginsIn && <Paragraph>Until then they come as before, and are not counted below.</Paragraph>}
      <Standing summary={summary} />
      <Paragraph>
        There is nothing else to do. Keep any cards that you have already, and use them as before.
      </Paragraph>
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>
        The link is yours alone, so don’t forward it. If anything above looks wrong, please reply.
      </Aside>
    </>
  ),
};
