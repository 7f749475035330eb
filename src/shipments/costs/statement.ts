import type { CostSum, StatementLine, StatementMonth } from '../../club/costs.js';

const monthOf = ({ day }: StatementLine): string => day.slice(0, 7);

const total = (lines: StatementLine[], field: 'cards' | 'valueCents' | 'owedCents'): number =>
  lines.reduce((sum, line) => sum + (line[field] ?? 0), 0);

const owedBy = (lines: StatementLine[]): CostSum => ({
  cents: total(lines, 'owedCents'),
  unknown: new Set(lines.filter(({ owedCents }) => owedCents === null).map(({ batchId }) => batchId)).size,
});

/** Sorts a partner's lines, which come oldest first, into months, newest first. */
export function statementOf(all: StatementLine[]): StatementMonth[] {
  return [...new Set(all.map(monthOf))].reverse().map((month) => {
    const lines = all.filter((line) => monthOf(line) === month);
    const sent = lines.filter(({ kind }) => kind === 'sent');
    const spent = lines.filter(({ kind }) => kind === 'spent');
    const payouts = lines.filter(({ payoutId }) => payoutId);
    return {
      month,
      sent: { cards: total(sent, 'cards'), cents: total(sent, 'valueCents') },
      spentCents: total(spent, 'valueCents'),
      payable: owedBy(lines.filter(({ payoutId }) => !payoutId)),
      paidCents: 0 - total(payouts, 'owedCents'),
      balance: owedBy(all.filter((line) => monthOf(line) <= month)),
      lines,
    };
  });
}
