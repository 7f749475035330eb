import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { monthName } from '../club/shipment-dates.js';
import { Outbox } from '../mail/outbox.service.js';
import { Partners } from '../partners/partners.service.js';
import { People } from '../people/people.service.js';
import { firstCardsOf } from '../shipments/first-cards.js';
import { ShipmentRuns, type Run } from '../shipments/shipment-runs.service.js';
import { Phones } from './phones/phones.service.js';

/** Tells a partner with a counter that its cards have left, once a month: its contact, and whoever set up a phone. */
@Injectable()
export class ShipmentNotices {
  constructor(
    private readonly partners: Partners,
    private readonly phones: Phones,
    private readonly people: People,
    private readonly outbox: Outbox,
    runs: ShipmentRuns,
  ) {
    runs.onEnd((transaction, run) => this.tell(transaction, run));
  }

  private async tell(transaction: EntityManager, run: Run): Promise<void> {
    for (const { partnerId, cards, cents } of await firstCardsOf(transaction, run)) {
      const partner = await this.partners.find(partnerId, transaction);
      if (!partner?.counterSince) continue;
      const phones = (await this.phones.ofPartner(partnerId, transaction)).filter(({ addedAt }) => addedAt);
      const personIds = [partner, ...phones].flatMap(({ personId }) => personId ?? []);
      const props = { partner: partner.name, month: monthName(run.month), cards, cents };
      await this.outbox.add(
        transaction,
        (await this.people.findAll(personIds, transaction)).map(({ id, email }) => ({
          kind: 'counter-shipment',
          to: email,
          personId: id,
          props,
        })),
      );
    }
  }
}
