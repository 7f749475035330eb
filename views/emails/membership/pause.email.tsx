import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';

export const membershipPause: EmailTemplate<{ name: string; paused: boolean }> = {
  label: 'Membership paused or resumed',
  class: 'notice',
  sample: { name: 'Sample Diner', paused: true },
  subject: ({ paused }, { club }) => `Your ${club.name} membership ${paused ? 'is paused' : 'has resumed'}`,
  body: ({ name, paused }, { link }) => (
    <>
      <Heading>{paused ? 'We’ll keep your seat' : 'Welcome back'}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {paused
          ? 'Your membership is paused. Until you resume it, nothing is charged, no package leaves, and your paid months wait.'
          : 'Your membership has resumed. Your page shows the date of your next package, and of your next payment if you have a subscription.'}
      </Paragraph>
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>If you did not ask for this, you can undo it on that page, or reply to this email.</Aside>
    </>
  ),
};
