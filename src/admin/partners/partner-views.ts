import type { BatchView, CodeRow } from '../../../views/components/desk/partners/stock-tables.js';
import type { PartnerRow } from '../../../views/pages/admin/partners/list.page.js';
import { portlandTime } from '../../club/times.js';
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
  return { id, madeByClub, ...counts, addedAt: portlandTime(batch.createdAt) };
};

export const codeRow = (code: CardCode, state: CodeState): CodeRow => ({
  id: code.id,
  number: code.number,
  valueCents: code.valueCents,
  expiresOn: shortDay(code.expiresOn),
  state,
  since: [code.sentAt, code.withdrawnAt].flatMap((at) => (at ? portlandTime(at) : [])).join(''),
});
