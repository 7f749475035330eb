import { Aside, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

interface Props {
  /** Loaded as the mail leaves. */
  key?: string;
}

export const spareKey: EmailTemplate<Props> = {
  label: 'Spare key to backups, to the club',
  class: 'notice',
  sample: {},
  subject: () => 'Keep this: the spare key to the club’s backups',
  attachment: ({ key = '' }) => ({ filename: 'spare-key.txt', content: `${key}\n` }),
  body: () => (
    <>
      <Heading>Your spare key</Heading>
      <Paragraph>
        The club’s backups are encrypted. If the server is ever lost together with its SESSION_SECRET, the
        attached file still opens them. There is nothing to do but keep this mail.
      </Paragraph>
      <Paragraph>
        It brings back members, payments and the books. Gift card codes open only with the secret itself, so
        have a copy of that too.
      </Paragraph>
      <Aside>Whoever has both this key and a backup can read your members’ details.</Aside>
    </>
  ),
};
