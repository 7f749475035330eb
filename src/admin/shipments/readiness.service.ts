import { Injectable } from '@nestjs/common';
import type { Finding } from '../../../views/components/desk/findings.js';
import type { ReadinessView } from '../../../views/components/desk/shipments/readiness.js';
import { counted } from '../../club/counted.js';
import { addMonths, monthName, shipmentTimeInWords } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { DATA_KEY_REMEDY, DataKey } from '../../database/data-key.js';
import { ShipmentStatuses, type ShipmentStatus } from '../../shipments/shipment-statuses.service.js';
import { shortfalls } from '../../shipments/shortfalls.js';
import { Undelivered } from '../../shipments/undelivered.service.js';
import { findingsOf, membersAre } from './status-words.js';

/** Answers "Are we ready for the 15th?", and says what to do next. */
@Injectable()
export class Readiness {
  constructor(
    private readonly statuses: ShipmentStatuses,
    private readonly undelivered: Undelivered,
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
  ) {}

  async today(): Promise<ReadinessView> {
    const current = await this.statuses.of(this.clock.today().month);
    const coming = current.due ? await this.statuses.of(addMonths(current.month, 1)) : current;
    const overdue = [...(await this.leftOver(current)), ...this.lockedKey()];
    const [shortfall] = shortfalls(coming);
    const noPartners = coming.partners.length === 0 && (await this.statuses.allPartners()).length === 0;
    const shipment = {
      label: `Open ${monthName(coming.month)}’s shipment`,
      href: `/admin/shipments/${coming.month}`,
    };
    return {
      ready: !shortfall && this.dataKey.isOpen,
      summary: `The next shipment is on ${shipmentTimeInWords(coming.month)}. ${
        coming.owed > 0
          ? `As of today, ${membersAre(coming.owed)} owed a package.`
          : 'Nobody is owed its package yet.'
      }`,
      findings: [...overdue, ...(noPartners ? [firstPartner] : findingsOf(coming))],
      next: overdue[0]?.link ?? (noPartners ? firstPartner.link : (shortfall?.link ?? shipment)),
    };
  }

  /** What earlier shipments have left undone. */
  private async leftOver({ month, due, owed, state }: ShipmentStatus): Promise<Finding[]> {
    const findings: Finding[] = [];
    const href = `/admin/shipments/${month}`;
    if (due && state === 'sending') {
      findings.push({ tone: 'watch', text: `${monthName(month)}’s packages are being made now.` });
    } else if (due && owed > 0) {
      const text = `${membersAre(owed)} still owed ${monthName(month)}’s package.`;
      findings.push({ tone: 'bad', text, link: { label: `Send ${monthName(month)}’s package`, href } });
    }
    const undelivered = await this.undelivered.count();
    if (undelivered > 0) {
      const text = `${counted(undelivered, 'package')} did not get through.`;
      findings.push({ tone: 'bad', text, link: { label: 'See who is waiting', href: '/admin/shipments' } });
    }
    return findings;
  }

  private lockedKey(): Finding[] {
    return this.dataKey.isOpen ? [] : [{ tone: 'bad', text: `No card can be sent. ${DATA_KEY_REMEDY}` }];
  }
}

const firstPartner = {
  tone: 'bad',
  text: 'The club has no partners yet. Approve an application and make it a partner, or add one by hand.',
  link: { label: 'Add a partner', href: '/admin/partners' },
} satisfies Finding;
