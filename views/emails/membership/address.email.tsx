import { Aside, Button, Heading, Paragraph, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { sampleMember, Standing, type ToMember } from './standing.js';

export const membershipAddress: EmailTemplate<ToMember & { hasCards: boolean }> = {
  label: 'Links for a member’s new address',
  class: 'notice',
  sample: { ...sampleMember, hasCards: true },
  subject: (_, { club }) => `Your ${club.name} membership is now at this address`,
  body: ({ name, summary, hasCards }, { link }) => (
    <>
      <Heading>We have your new address</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        From now on we write to you here. Links in our earlier emails no longer work, so keep this one.
      </Paragraph>
      <Standing summary={summary} />
      <Button href={link('membership')}>Open my membership</Button>
      {hasCards && (
        <Paragraph>
          Your gift cards have moved with you. <TextLink href={link('wallet')}>See all my cards</TextLink>
        </Paragraph>
      )}
      <Aside>
        The links are yours alone, so don’t forward them. If this is not your membership, please reply.
      </Aside>
    </>
  ),
};
