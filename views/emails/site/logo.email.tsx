import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

/** Anyone can have this sent to anyone, so it holds nothing that the sender chose. */
export const logo: EmailTemplate<Record<string, never>> = {
  label: 'Logo',
  class: 'anonymous',
  sample: {},
  attachesLogo: true,
  subject: (_, { club }) => `The ${club.name} logo`,
  body: (_, { club, siteUrl }) => (
    <>
      <Heading>Here is our logo</Heading>
      <Paragraph>
        It is attached as a PNG file, ready for a menu, a window or a story about the club. Please keep its
        colors and proportions as they are.
      </Paragraph>
      <Paragraph>Need another size or format? Just reply to this email.</Paragraph>
      <Button href={siteUrl}>Visit {club.name}</Button>
      <Aside>
        Someone asked on our website for the logo to be sent here. If that was not you, there is nothing to
        do: this address has not been added to any list.
      </Aside>
    </>
  ),
};
