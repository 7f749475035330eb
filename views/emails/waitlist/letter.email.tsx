import type { ReactElement } from 'react';
import { Aside, Heading, Paragraph } from '../blocks.js';
import type { Email } from '../email.js';
import { PlansButton } from '../membership/invitation.email.js';

interface Props {
  subject: string;
  /** Made from the operator's Markdown, in which raw HTML is escaped. */
  html: string;
}

const sample: Props = {
  subject: 'This month’s table',
  html: '<p>Three new partners join us this month, and one of them makes <strong>very good pie</strong>.</p>',
};

const Letter = ({ subject, html, invitation }: Props & { invitation?: boolean }): ReactElement => (
  <>
    <Heading>{subject}</Heading>
    {invitation && (
      <Paragraph>
        <strong>You have reached the front of the line: a place has opened for you.</strong>
      </Paragraph>
    )}
    <div dangerouslySetInnerHTML={{ __html: html }} />
  </>
);

export const newsLetter: Email<Props> = {
  label: 'Letter: club news',
  class: 'letter',
  toList: true,
  sample,
  subject: ({ subject }) => subject,
  body: (props) => <Letter {...props} />,
};

export const invitationLetter: Email<Props> = {
  ...newsLetter,
  label: 'Letter: a place has opened',
  body: (props, { link, takesCards }) => (
    <>
      <Letter {...props} invitation />
      {takesCards && <PlansButton href={link('plans')} />}
    </>
  ),
};

export const letterTest: Email<Props & { invitation: boolean }> = {
  label: 'Letter: test copy',
  class: 'notice',
  sample: { ...sample, invitation: false },
  subject: ({ subject }) => `[Test] ${subject}`,
  body: (props, { siteUrl, takesCards }) => (
    <>
      <Letter {...props} />
      {props.invitation && takesCards && <PlansButton href={`${siteUrl}/#waitlist`} />}
      <Aside>
        This is a test copy. The real letter ends with each person’s own page and unsubscribe links.
      </Aside>
    </>
  ),
};
