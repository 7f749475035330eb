import { Aside, Details, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { IfNotYou } from './if-not-you.js';

/** Both mails go to the old address. `email` is the new one. */
interface Props {
  email: string;
}

const sample = { email: 'new-address@example.com' };

export const emailChangeAsked: EmailTemplate<Props> = {
  label: 'Email change asked for',
  class: 'notice',
  forOldAddress: true,
  sample,
  subject: (_, { club }) => `${club.name}: Your email is about to change`,
  body: ({ email }, { siteUrl }) => (
    <>
      <Heading>Your email is about to change</Heading>
      <Paragraph>
        Someone with your password asked to move your account. It moves once the new address is confirmed,
        unless your password is changed first.
      </Paragraph>
      <Details rows={{ 'New address': email }} />
      <IfNotYou siteUrl={siteUrl} />
    </>
  ),
};

export const emailChanged: EmailTemplate<Props> = {
  label: 'Email changed',
  class: 'notice',
  forOldAddress: true,
  sample,
  subject: (_, { club }) => `${club.name}: Your email was changed`,
  body: ({ email }) => (
    <>
      <Heading>Your email was changed</Heading>
      <Paragraph>Your account has moved, and all that we keep about you has moved with it.</Paragraph>
      <Details rows={{ 'Sign in with': email }} />
      <Aside>If this was not you, reply to this email right away, and we will help.</Aside>
    </>
  ),
};
