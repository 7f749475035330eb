import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

export const personLink: EmailTemplate<object> = {
  label: 'Link to a person’s data',
  class: 'anonymous',
  sample: {},
  subject: (_, { club }) => `Your data at ${club.name}`,
  body: (_, { link }) => (
    <>
      <Heading>All that we keep about you</Heading>
      <Paragraph>The button opens a page where you can see it, download it or erase it.</Paragraph>
      <Button href={link('person')}>Open my data</Button>
      <Aside>
        The link works for {lifetime(linkPurposes.person)}. Don’t forward it. If you did not ask for it,
        ignore this email and nothing will change.
      </Aside>
    </>
  ),
};
