import { Injectable } from '@nestjs/common';
import type { Finding } from '../../../views/components/desk/findings.js';
import type { ReadinessView } from '../../../views/components/desk/shipments/readiness.js';
import { counted } from '../../club/counted.js';
import { addMonths, monthName, shipmentTimeInWords } from '../../club/shipment-dates.js';
import { DATA_KEY_REMEDY, DataKey } from '../../database/data-key.js';
import { ShipmentStatuses, type ShipmentStatus } from '../../shipments/shipment-statuses.service.js';
import { shortfalls, stockShortfalls } from '../../shipments/shortfalls.js';
import { Undelivered } from '../../shipments/undelivered.service.js';
import { PartnerTroubles } from './partner-troubles.service.js';
import { findingsOf, membersAre, stripeWait } from './status-words.js';

/** Answers "Are we ready for the 15th?", and says what to do next. */
@Injectable()
export class Readiness {
  constructor(
    private readonly statuses: ShipmentStatuses,
    private readonly undelivered: Undelivered,
    private readonly partnerTroubles: PartnerTroubles,
    private readonly dataKey: DataKey,
  ) {}

  async today(): Promise<ReadinessView> {
    const current = await this.statuses.of(await this.statuses.firstMonth());
    const coming = current.due ? await this.statuses.of(addMonths(current.month, 1)) : current;
    // The coming shipment's own findings name its paused partners.
    const troubles = (await this.partnerTroubles.all()).filter(({ month }) => month !== coming.month);
    const overdue: Finding[] = [
      ...(current.due ? leftOver(current) : []),
      ...troubles.map(({ tone, text, link }) => ({ tone, text, link })),
      ...(await this.undeliveredPackages()),
      ...this.lockedKey(),
    ];
    const [shortfall] = shortfalls(coming);
    const noPartners = coming.partners.length === 0 && (await this.statuses.allPartners()).length === 0;
    const shipment = {
      label: `Open ${monthName(coming.month)}’s shipment`,
      href: `/admin/shipments/${coming.month}`,
    };
    return {
      ready: !shortfall && this.dataKey.isOpen,
      summary: `The next shipment is on ${shipmentTimeInWords(coming.month)}. ${forecast(coming)}`,
      findings: [...overdue, ...(noPartners ? [firstPartner] : findingsOf(coming))],
      next:
        overdue.find(({ link }) => link)?.link ??
        (noPartners ? firstPartner.link : (shortfall?.link ?? shipment)),
    };
  }

  private async undeliveredPackages(): Promise<Finding[]> {
    const count = await this.undelivered.count();
    const text = `${counted(count, 'package')} did not get through.`;
    return count > 0
      ? [{ tone: 'bad', text, link: { label: 'See who is waiting', href: '/admin/shipments' } }]
      : [];
  }

  private lockedKey(): Finding[] {
    return this.dataKey.isOpen ? [] : [{ tone: 'bad', text: `No card can be sent. ${DATA_KEY_REMEDY}` }];
  }
}

function forecast({ owed, renewing }: ShipmentStatus): string {
  if (renewing > 0) {
    return `As of today, it needs ${counted(owed + renewing, 'package')}, with ${counted(renewing, 'renewal')} still to come.`;
  }
  return owed > 0 ? `As of today, ${membersAre(owed)} owed a package.` : 'Nobody is owed its package yet.';
}

/** What this month's shipment has left undone, now that its hour has come. */
function leftOver(status: ShipmentStatus): Finding[] {
  const { month, owed, state, partners } = status;
  const name = monthName(month);
  if (status.waitsForStripeUntil) return stripeWait(status);
  if (state === 'sending') return [{ tone: 'watch', text: `${name}’s packages are being made now.` }];
  if (owed === 0) return stripeWait(status);

  const stillOwed = `${membersAre(owed)} still owed ${name}’s package.`;
  if (state === 'draft') {
    const link = { label: `Send ${name}’s package`, href: `/admin/shipments/${month}` };
    return [{ tone: 'bad', text: stillOwed, link }];
  }
  const short = stockShortfalls({ ...status, partners: partners.filter((one) => one.state === 'active') });
  const isStuck = partners.some(({ inStock }) => inStock < owed);
  return [
    { tone: isStuck ? 'bad' : 'watch', text: `${stillOwed} It leaves by itself as soon as it can.` },
    ...short.map((shortfall): Finding => ({ tone: 'bad', ...shortfall })),
    ...stripeWait(status),
  ];
}

const firstPartner = {
  tone: 'bad',
  text: 'The club has no partners yet. Approve an application and make it a partner, or add one by hand.',
  link: { label: 'Add a partner', href: '/admin/partners' },
} satisfies Finding;
