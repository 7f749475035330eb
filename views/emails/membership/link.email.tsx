import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { Aside, Button, Heading, Paragraph, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

export const membershipLink: EmailTemplate<{ hasBilling: boolean }> = {
  label: 'Link to a membership',
  class: 'anonymous',
  sample: { hasBilling: true },
  subject: (_, { club }) => `Your membership at ${club.name}`,
  body: ({ hasBilling }, { link }) => (
    <>
      <Heading>Your membership</Heading>
      {hasBilling ? (
        <>
          <Paragraph>
            In the Customer Portal you can change your card or plan, see receipts, or cancel. The button works
            for {lifetime(linkPurposes.portal)}.
          </Paragraph>
          <Button href={link('portal')}>Open the Customer Portal</Button>
          <Paragraph>
            To see your months and your next package, or to skip or pause,{' '}
            <TextLink href={link('membership')}>open your membership</TextLink>
          </Paragraph>
        </>
      ) : (
        <Button href={link('membership')}>Open my membership</Button>
      )}
      <Aside>Don’t forward this email. If you did not ask for it, ignore it and nothing will change.</Aside>
    </>
  ),
};
