import { counted } from '../../../src/club/counted.js';
import { UNDO_MINUTES } from '../../../src/club/counter.js';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { money } from '../../../src/club/money.js';
import { Aside, Button, Heading, Paragraph, Steps, Subheading } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

const howToTake = (
  <>
    <Subheading>Taking a card</Subheading>
    <Steps
      steps={[
        'Point the phone’s camera at the card’s QR code, or type its code.',
        'Enter what the order comes to, and press the button.',
        `Wait for the green screen that says “Taken”. You can undo a mistake for ${UNDO_MINUTES} minutes.`,
      ]}
    />
  </>
);

export const counterInvitation: EmailTemplate<{ partner: string }> = {
  label: 'Invitation to set up a counter, to a partner',
  class: 'notice',
  sample: { partner: 'Sample Noodle Cart' },
  subject: ({ partner }, { club }) => `Set up your ${club.name} counter for ${partner}`,
  body: ({ partner }, { club, link }) => (
    <>
      <Heading>Take our cards on your own phone</Heading>
      <Paragraph>
        {`Open this on the phone that ${partner} uses at the window. It will show what is left on each ${club.name} card, and keep your takings. There is no password and no app.`}
      </Paragraph>
      <Button href={link('counter-invitation')}>Set up the counter</Button>
      {howToTake}
      <Aside>
        The link works once, for {lifetime(linkPurposes['counter-invitation'])}. For a second phone, or if one
        is lost, just reply.
      </Aside>
    </>
  ),
};

export const counterShipment: EmailTemplate<{
  partner: string;
  month: string;
  cards: number;
  cents: number;
}> = {
  label: 'Cards have left, to a partner with a counter',
  class: 'notice',
  sample: { partner: 'Sample Noodle Cart', month: 'January', cards: 120, cents: 144_000 },
  subject: ({ partner, month, cards }) =>
    `${month}’s shipment has left, with ${counted(cards, 'card')} for ${partner}`,
  body: ({ partner, month, cards, cents }, { siteUrl }) => (
    <>
      <Heading>Expect some new faces</Heading>
      <Paragraph>
        {`We have just sent our members ${counted(cards, 'card')} for ${partner}, worth ${money(cents)} in all. More may follow later in ${month}, and your statement will show them.`}
      </Paragraph>
      <Button href={`${siteUrl}/counter`}>Open the counter</Button>
      {howToTake}
      <Aside>
        The button works on a phone that you have set up as a counter. To add another, just reply.
      </Aside>
    </>
  ),
};
