import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Finding } from '../../../views/components/desk/findings.js';
import { counted } from '../../club/counted.js';
import { monthName } from '../../club/shipment-dates.js';
import { CounterAndSheet } from '../../partners/counter-and-sheet.service.js';
import { Partners } from '../../partners/partners.service.js';
import { Replacements } from '../../shipments/cards/replacements.service.js';
import { expected, ShipmentStatuses } from '../../shipments/shipment-statuses.service.js';

export interface PartnerTrouble extends Finding {
  partnerId: string;
  /** The shipment that it holds up, if it holds one up. */
  month?: string;
}

/** What pausing or closing a partner, or starting its counter, has left for an operator to mend. */
@Injectable()
export class PartnerTroubles {
  constructor(
    private readonly database: DataSource,
    private readonly statuses: ShipmentStatuses,
    private readonly partners: Partners,
    private readonly counterAndSheet: CounterAndSheet,
    private readonly replacements: Replacements,
  ) {}

  async all(): Promise<PartnerTrouble[]> {
    return [
      ...(await this.blockedShipments()),
      ...(await this.worthlessCards()),
      ...(await this.tickedCards()),
    ];
  }

  private async tickedCards(): Promise<PartnerTrouble[]> {
    return (await this.counterAndSheet.withSheetBesideCounter(this.database.manager)).map(({ id, name }) => ({
      partnerId: id,
      tone: 'bad',
      text: `${name} has a counter now, which does not know the cards that were ticked off their sheet.`,
      link: { label: 'Mark them as spent', href: `/admin/partners/${id}/counter` },
    }));
  }

  private async blockedShipments(): Promise<PartnerTrouble[]> {
    const troubles: PartnerTrouble[] = [];
    for (const { month, partner } of await this.statuses.blockedByPartners(this.database.manager)) {
      const status = await this.statuses.of(month);
      if (status.due && expected(status) === 0) continue;
      troubles.push({
        partnerId: partner.id,
        month,
        tone: 'bad',
        text: `${partner.name} is ${partner.state}, so ${monthName(month)}’s approved shipment can make no package.`,
        link: { label: 'Pick another partner', href: `/admin/shipments/${month}` },
      });
    }
    return troubles;
  }

  private async worthlessCards(): Promise<PartnerTrouble[]> {
    const troubles: PartnerTrouble[] = [];
    for (const { id, name, state } of await this.partners.all(this.database.manager)) {
      const unused = state === 'closed' ? await this.replacements.countUnused(id) : 0;
      if (unused === 0) continue;
      troubles.push({
        partnerId: id,
        tone: 'bad',
        text: `${name} has closed, and members still hold ${counted(unused, 'unused card')} from it.`,
        link: { label: 'Replace them', href: `/admin/partners/${id}/replacement` },
      });
    }
    return troubles;
  }
}
