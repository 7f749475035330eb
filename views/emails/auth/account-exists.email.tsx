import { Aside, Button, Heading, Paragraph, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

/** The site never says that an address has an account. Its owner hears it here. */
const alreadyYours = (label: string, whatHappened: string): EmailTemplate<object> => ({
  label,
  class: 'anonymous',
  sample: {},
  subject: (_, { club }) => `You already have a ${club.name} account`,
  body: (_, { siteUrl }) => (
    <>
      <Heading>You already have a seat</Heading>
      <Paragraph>{whatHappened} It already has a confirmed account, so nothing has changed.</Paragraph>
      <Button href={`${siteUrl}/auth`}>Sign in</Button>
      <Paragraph>
        Can’t remember your password? <TextLink href={`${siteUrl}/auth/forgot-password`}>Reset it</TextLink>
      </Paragraph>
      <Aside>If this was not you, there is nothing to do. Nobody was told that the account exists.</Aside>
    </>
  ),
});

export const accountExists = alreadyYours(
  'Sign-up with a known address',
  'Someone, probably you, tried to sign up with this address or asked to confirm it.',
);

export const emailTaken = alreadyYours(
  'Email change to a known address',
  'Someone, probably you, tried to move another account to this address.',
);
