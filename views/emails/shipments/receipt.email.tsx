import { counted } from '../../../src/club/counted.js';
import { Aside, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';

interface Props {
  id: string;
  number: number;
  cards: number;
  /** Loaded as the mail leaves. */
  file?: string;
}

export const receipt: EmailTemplate<Props> = {
  label: 'Receipt for cards, to operators',
  class: 'notice',
  sample: { id: '00000000-0000-0000-0000-000000000000', number: 12, cards: 348 },
  subject: ({ number, cards }) => `Keep this: receipt ${number}, for ${counted(cards, 'card')}`,
  attachment: ({ number, file = '' }) => ({ filename: `receipt-${number}.txt`, content: file }),
  body: ({ number, cards }) => (
    <>
      <Heading>{`Receipt ${number}`}</Heading>
      <Paragraph>
        {`The attached file records who got ${counted(cards, 'card')} just now. There is nothing to do but keep it.`}
      </Paragraph>
      <Paragraph>
        If the club is ever restored from an earlier backup, the desk will ask for it, so that no code goes to
        a second person.
      </Paragraph>
      <Aside>It is signed, and holds no code, name or address.</Aside>
    </>
  ),
};
