import type { ClubWords } from '../../../src/club/club.js';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

interface Words extends Pick<EmailTemplate<object>, 'label' | 'class'> {
  purpose: 'sign-up' | 'password-reset' | 'operator-invitation' | 'email-change';
  subject: (club: ClubWords) => string;
  heading: string;
  text: string;
  button: string;
  /** For someone who never asked for the mail. */
  otherwise: string;
}

/** A mail whose whole point is one link. It holds nothing that anyone typed. */
export const linkMail = ({ label, purpose, ...words }: Words): EmailTemplate<object> => ({
  label,
  class: words.class,
  sample: {},
  subject: (_, { club }) => words.subject(club),
  body: (_, { link }) => (
    <>
      <Heading>{words.heading}</Heading>
      <Paragraph>{words.text}</Paragraph>
      <Button href={link(purpose)}>{words.button}</Button>
      <Aside>
        The link works once, for {lifetime(linkPurposes[purpose])}. {words.otherwise}
      </Aside>
    </>
  ),
});
