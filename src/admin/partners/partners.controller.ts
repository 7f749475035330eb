import { Get, Query } from '@nestjs/common';
import { DATA_KEY_FAULT, DATA_KEY_REMEDY, DataKey } from '../../database/data-key.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Payouts } from '../../partners/costs/payouts.service.js';
import { Partners, partnerText } from '../../partners/partners.service.js';
import { pictureOf } from '../../partners/photos/photo-urls.js';
import { StockReports } from '../../partners/stock/stock-reports.service.js';
import { People } from '../../people/people.service.js';
import { CardCosts } from '../../shipments/costs/card-costs.service.js';
import { page, type Answer } from '../../web/answers.js';
import { DeskController } from '../desk.js';
import { ListFilter, paged } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { accountView, batchView, partnerRow } from './partner-views.js';

/** The desk's pages about partners. */
@DeskController('admin/partners')
export class DeskPartnersController {
  constructor(
    private readonly partners: Partners,
    private readonly reports: StockReports,
    private readonly costs: CardCosts,
    private readonly payouts: Payouts,
    private readonly people: People,
    private readonly dataKey: DataKey,
    private readonly hold: Hold,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const { rows, ...paging } = await paged(this.partners.matching(filter.q), filter, (partner) => partner);
    const counts = await this.reports.counts(rows.map(({ id }) => id));
    return page('admin/partners/list', {
      filter: { q: filter.q },
      list: { ...paging, rows: rows.map((partner) => partnerRow(partner, counts.get(partner.id))) },
      keyFault: this.keyFault(),
    });
  }

  @Get('new')
  blank(): Answer {
    return page('admin/partners/form', {});
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const partner = found(await this.partners.find(id));
    const contact = partner.personId && (await this.people.find(partner.personId));
    // Read before the balance, so that a payout between the two makes the form an old one.
    const payouts = await this.payouts.of(id);
    return page('admin/partners/partner', {
      ...partnerText(partner),
      ...partnerRow(partner, (await this.reports.counts([id])).get(id)),
      photo: partner.photo && pictureOf(id, partner.photo),
      neighborhood: partner.neighborhood,
      tillScans: partner.tillScans,
      hasCounter: partner.counterSince !== null,
      photoVersion: partner.photo?.version,
      contact: contact ? { id: contact.id, name: contact.name, email: contact.email } : null,
      applicationId: partner.applicationId,
      account: accountView(await this.costs.statement(id), payouts, await this.hold.isOn()),
      batches: (await this.reports.batchesOf(id)).map(batchView),
      keyFault: this.keyFault(),
    });
  }

  @Get(':id/edit')
  async edit(@Id() id: string): Promise<Answer> {
    const partner = found(await this.partners.find(id));
    const contact = partner.personId ? await this.people.find(partner.personId) : null;
    const saved = {
      ...partnerText(partner),
      neighborhood: partner.neighborhood,
      tillScans: partner.tillScans,
      contactEmail: contact?.email ?? '',
      contactName: contact?.name ?? '',
    };
    return page('admin/partners/form', { id, saved, seen: String(partner.revision) });
  }

  private keyFault(): string | undefined {
    return this.dataKey.isOpen ? undefined : `${DATA_KEY_FAULT} ${DATA_KEY_REMEDY}`;
  }
}
