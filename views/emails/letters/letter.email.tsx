import type { ReactElement } from 'react';
import { withName } from '../../../src/club/placeholders.js';
import { Aside, Heading, Paragraph, TextLink } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { LetterBody, type LetterText } from '../letter-body.js';
import { PlansButton, ReplyIfUnsure } from '../membership/invitation.email.js';

export type LetterKind =
  'letter-news' | 'letter-invitation' | 'letter-partner-updates' | 'letter-general' | 'letter-terms';

export interface LetterProps extends LetterText {
  subject: string;
}

const sample: LetterProps = {
  subject: 'This month’s table',
  html: '<p>Three new partners join us this month, and one of them makes <strong>very good pie</strong>.</p>',
};

const Letter = ({
  subject,
  html,
  name,
  invitation,
}: LetterProps & { invitation?: boolean }): ReactElement => (
  <>
    <Heading>{withName(subject, name)}</Heading>
    {invitation && (
      <Paragraph>
        <strong>You have reached the front of the line: a place has opened for you.</strong>
      </Paragraph>
    )}
    <LetterBody html={html} name={name} />
  </>
);

export const newsLetter: EmailTemplate<LetterProps> = {
  label: 'Letter: club news',
  class: 'letter',
  toList: 'waitlist',
  sample,
  subject: ({ subject, name }) => withName(subject, name),
  body: (props) => <Letter {...props} />,
};

export const invitationLetter: EmailTemplate<LetterProps> = {
  ...newsLetter,
  label: 'Letter: a place has opened',
  body: (props, { link, takesCards }) => (
    <>
      <Letter {...props} invitation />
      {takesCards ? <PlansButton href={link('plans')} /> : <ReplyIfUnsure />}
    </>
  ),
};

export const partnerUpdatesLetter: EmailTemplate<LetterProps> = {
  ...newsLetter,
  label: 'Letter: partnership updates',
  toList: 'applicants',
};

/** For audiences that need no consent, such as members. Its unsubscribe link is signed for the person. */
export const generalLetter: EmailTemplate<LetterProps> = {
  ...newsLetter,
  label: 'Letter: from the club',
  toList: 'people',
};

/** The notice that the terms promise. Like the other mails about a membership, it has no unsubscribe link. */
export const termsLetter: EmailTemplate<LetterProps> = {
  label: 'Letter: the terms or prices',
  class: 'letter',
  sample: {
    subject: 'A change to our terms',
    html: '<p>From June 1, a pause can last for up to a year.</p>',
  },
  subject: ({ subject, name }) => withName(subject, name),
  body: (props, { siteUrl }) => (
    <>
      <Letter {...props} />
      <Aside>
        Every member gets this notice, even one who has unsubscribed, because it concerns{' '}
        <TextLink href={`${siteUrl}/terms-of-service`}>the terms of your membership</TextLink>.
      </Aside>
    </>
  ),
};

export const letterTest: EmailTemplate<LetterProps & { invitation: boolean }> = {
  label: 'Letter: test copy',
  class: 'notice',
  sample: { ...sample, invitation: false },
  subject: ({ subject }) => `[Test] ${withName(subject)}`,
  body: (props, { siteUrl, takesCards }) => (
    <>
      <Letter {...props} />
      {props.invitation && (takesCards ? <PlansButton href={`${siteUrl}/#waitlist`} /> : <ReplyIfUnsure />)}
      <Aside>This is a test copy. The real letter ends by saying why they get it.</Aside>
    </>
  ),
};
