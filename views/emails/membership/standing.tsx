import type { ReactElement } from 'react';
import { membershipFacts, type MembershipSummary } from '../../components/membership/summary.js';
import { Details } from '../blocks.js';

export interface ToMember {
  name: string;
  /** `MemberMails` loads it as the mail leaves. */
  summary?: MembershipSummary;
}

export const sampleSummary: MembershipSummary = {
  standing: 'member',
  monthsLeft: 2,
  since: 'March 2, 2031',
  nextPackage: 'April 15, 2031',
  lastPackage: 'May 15, 2031',
  isSubscribed: false,
  hasBilling: false,
  pauseUnsent: false,
};

export const sampleMember = { name: 'Sample Diner', summary: sampleSummary };

/** How the membership stands as the mail leaves. */
export function Standing({ summary }: Pick<ToMember, 'summary'>): ReactElement | null {
  if (!summary) return null;
  const paused = summary.standing === 'paused' ? ', waiting while you are paused' : '';
  const monthsLeft = summary.monthsLeft > 0 ? `${summary.monthsLeft}${paused}` : 'None';
  return <Details rows={{ 'Paid months left': monthsLeft, ...membershipFacts(summary), 'Member since': '' }} />;
}
