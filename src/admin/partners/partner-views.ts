import type { AccountView } from '../../../views/components/desk/partners/payouts.js';
import type { BatchView, CodeRow } from '../../../views/components/desk/partners/stock-tables.js';
import type { PartnerRow } from '../../../views/pages/admin/partners/list.page.js';
import type { StatementMonth } from '../../club/costs.js';
import { portlandTime } from '../../club/times.js';
import type { Payout } from '../../partners/costs/payout.entity.js';
import { payoutsSeen } from '../../partners/costs/payouts.service.js';
import type { Partner } from '../../partners/partner.entity.js';
import type { CardCode } from '../../partners/stock/card-code.entity.js';
import type { BatchSummary, CodeState, StockCounts } from '../../partners/stock/stock-reports.service.js';

const days = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', dateStyle: 'medium' });

/** "Mar 31, 2027", from YYYY-MM-DD. */
export const shortDay = (day?: string | null): string => (day ? days.format(new Date(day)) : '');

export const nameAndId = ({ id, name }: Partner): { id: string; name: string } => ({ id, name });

export const partnerRow = (partner: Partner, counts?: StockCounts): PartnerRow => ({
  ...nameAndId(partner),
  category: partner.category,
  address: partner.address,
  status: partner.state !== 'active' ? partner.state : partner.published ? 'published' : 'unpublished',
  inStock: counts?.inStock ?? 0,
  inStockCents: counts?.inStockCents ?? 0,
  sent: counts?.sent ?? 0,
  sentCents: counts?.sentCents ?? 0,
  nextExpiry: shortDay(counts?.nextExpiry),
});

export const batchView = (batch: BatchSummary): BatchView => {
  const { id, madeByClub, damaged, leastCents, mostCents, inStock, sent, expired, withdrawn } = batch;
  const counts = { damaged, leastCents, mostCents, inStock, sent, expired, withdrawn };
  return { id, madeByClub, ...counts, terms: batch.terms, addedAt: portlandTime(batch.createdAt) };
};

export const codeRow = (code: CardCode, state: CodeState): CodeRow => ({
  id: code.id,
  number: code.number,
  valueCents: code.valueCents,
  expiresOn: shortDay(code.expiresOn),
  state,
  since: [code.sentAt, code.withdrawnAt].flatMap((at) => (at ? portlandTime(at) : [])).join(''),
});

export function accountView(months: StatementMonth[], payouts: Payout[], isOnHold: boolean): AccountView {
  const reversals = new Map(payouts.map(({ reversesId, at }) => [reversesId, portlandTime(at)]));
  return {
    payableCents: months.reduce((sum, { payable }) => sum + payable.cents, 0),
    paidCents: months.reduce((sum, { paidCents }) => sum + paidCents, 0),
    balance: months[0]?.balance ?? { cents: 0, unknown: 0 },
    seen: payoutsSeen(payouts),
    isOnHold,
    payouts: payouts
      .filter(({ reversesId }) => !reversesId)
      .map(({ id, cents, note, at }) => ({
        id,
        cents,
        note,
        at: portlandTime(at),
        reversedAt: reversals.get(id),
      })),
  };
}
