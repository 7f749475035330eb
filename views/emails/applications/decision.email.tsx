import { originalClub, type ClubWords } from '../../../src/club/club.js';
import { Lines, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting, unlessLinkable } from '../typed-text.js';

export type Decision = 'approved' | 'declined';

/** The whole mail is the operator's own words, so what they see on the desk is what is sent. */
export interface DecisionMail {
  subject: string;
  message: string;
}

/** What the operator starts from. */
export function draftDecision(
  club: ClubWords,
  decision: Decision,
  contactName: string,
  restaurantName: string,
): DecisionMail {
  const restaurant = unlessLinkable(restaurantName) ?? 'your restaurant';
  const letter = (...paragraphs: string[]): string =>
    [greeting(contactName), ...paragraphs, `Warmly,\nThe ${club.name} team`].join('\n\n');
  return decision === 'approved'
    ? {
        subject: `Welcome to ${club.name}`,
        message: letter(
          `Good news: we would love to have ${restaurant} as a partner.`,
          'Reply with a good time to talk, and we will settle the gift cards and your month together.',
        ),
      }
    : {
        subject: `Your application to ${club.name}`,
        message: letter(
          `Thank you for telling us about ${restaurant}. We choose only a few places each month, and we can’t offer you a spot right now.`,
          'Our lineup keeps changing, so you are welcome to apply again.',
        ),
      };
}

export const decisionEmail = (decision: Decision): EmailTemplate<DecisionMail> => ({
  label: `Application ${decision}`,
  class: 'notice',
  sample: draftDecision(originalClub, decision, 'Sample Owner', 'Sample Noodle Cart'),
  subject: ({ subject }) => subject,
  body: ({ message }) => (
    <Paragraph>
      <Lines text={message} />
    </Paragraph>
  ),
});
