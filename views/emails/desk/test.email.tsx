import { Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

export const testEmail: EmailTemplate<Record<string, never>> = {
  label: 'Test mail',
  class: 'notice',
  sample: {},
  subject: (_, { club }) => `A test from ${club.name}`,
  body: () => (
    <>
      <Heading>Mail is getting through</Heading>
      <Paragraph>
        An operator sent this from the desk. It took the same way as every other email from the site, so if it
        landed in spam, theirs may too.
      </Paragraph>
    </>
  ),
};
