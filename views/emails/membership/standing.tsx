import type { CSSProperties, ReactElement } from 'react';
import { membershipFacts, type MembershipSummary } from '../../components/membership/summary.js';
import { inks, serif } from '../../inks.js';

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

const styles = {
  ticket: { margin: '0 0 20px', borderRadius: 14, background: inks.fir, color: inks.paper },
  top: { padding: '16px 20px 12px', fontSize: 13, fontWeight: 700, letterSpacing: '0.04em' },
  number: { display: 'block', color: inks.marigold, font: `600 44px/1.1 ${serif}` },
  stub: { padding: '12px 20px 14px', borderTop: `2px dashed ${inks.line}`, fontSize: 15 },
  fact: { margin: '3px 0' },
} satisfies Record<string, CSSProperties>;

/** How the membership stands as the mail leaves, as the ticket on the member's page. */
export function Standing({ summary }: Pick<ToMember, 'summary'>): ReactElement | null {
  if (!summary) return null;
  return (
    <div style={styles.ticket}>
      <div style={styles.top}>
        Paid months left: <span style={styles.number}>{summary.monthsLeft}</span>
      </div>
      <div style={styles.stub}>
        {summary.standing === 'paused' && <div style={styles.fact}>You are paused, so your months wait.</div>}
        {Object.entries(membershipFacts(summary)).map(([label, value]) => (
          <div key={label} style={styles.fact}>
            {label}: <strong>{value}</strong>
          </div>
        ))}
      </div>
    </div>
  );
}
