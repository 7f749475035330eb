import { Aside, Button, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { greeting } from '../typed-text.js';
import { sampleMember, sampleSummary, Standing, type ToMember } from './standing.js';

const whilePaused = (until?: string): string =>
  until
    ? `Your membership is paused, and resumes by itself on ${until}. Until then nothing is charged, no package leaves, and your paid months wait.`
    : 'Your membership is paused. Until you resume it, nothing is charged, no package leaves, and your paid months wait.';

export const membershipPause: EmailTemplate<{ name: string; paused: boolean; until?: string }> = {
  label: 'Membership paused or resumed',
  class: 'notice',
  sample: { name: 'Sample Diner', paused: true },
  subject: ({ paused }, { club }) => `Your ${club.name} membership ${paused ? 'is paused' : 'has resumed'}`,
  body: ({ name, paused, until }, { link }) => (
    <>
      <Heading>{paused ? 'We’ll keep your seat' : 'Welcome back'}</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {paused
          ? whilePaused(until)
          : 'Your membership has resumed. Your page shows the date of your next package, and of your next payment if you have a subscription.'}
      </Paragraph>
      <Button href={link('membership')}>Open my membership</Button>
      <Aside>If you did not ask for this, you can undo it on that page, or reply to this email.</Aside>
    </>
  ),
};

const renews = (summary: ToMember['summary']): boolean =>
  Boolean(summary?.isSubscribed && !summary.isCanceled);

function whatIsCharged({ summary }: Pick<ToMember, 'summary'>): string {
  if (!summary || !renews(summary)) return '';
  return summary.monthsLeft > 0
    ? ' Your page will then show when your plan renews.'
    : ' If a renewal fell due during the pause, it is charged that day.';
}

export const membershipPauseEnding: EmailTemplate<ToMember> = {
  label: 'A pause is about to end',
  class: 'notice',
  sample: {
    ...sampleMember,
    summary: { ...sampleSummary, standing: 'paused', pausedUntil: 'April 1, 2031' },
  },
  subject: ({ summary }, { club }) => `Your ${club.name} pause ends on ${summary?.pausedUntil ?? ''}`,
  body: ({ name, summary }, { link }) => (
    <>
      <Heading>Your table is nearly ready</Heading>
      <Paragraph>{greeting(name)}</Paragraph>
      <Paragraph>
        {`Your pause ends by itself on ${summary?.pausedUntil ?? ''}, and your packages start again.${whatIsCharged({ summary })}`}
      </Paragraph>
      <Standing summary={summary} />
      <Paragraph>{`Need longer? On your membership page you can pick another day${renews(summary) ? ', or cancel' : ''}.`}</Paragraph>
      <Button href={link('membership')}>Open my membership</Button>
    </>
  ),
};
