import { Injectable } from '@nestjs/common';
import type { Finding } from '../../../views/components/desk/findings.js';
import type { PageProps } from '../../../views/pages/index.js';
import { cardBlurb } from '../../club/blurbs.js';
import { sampleCard } from '../../club/cards.js';
import { counted } from '../../club/counted.js';
import { valueRange } from '../../club/money.js';
import { addMonths, monthAndYear, monthName, shipmentTimeInWords } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Previews } from '../../mail/previews.service.js';
import { ShipmentMargins } from '../../shipments/costs/shipment-margins.service.js';
import { ShipmentStatuses } from '../../shipments/shipment-statuses.service.js';
import { lineupFingerprint } from '../../shipments/shipments.service.js';
import { belowPromise, packageValue, wholePackages } from '../../shipments/shortfalls.js';
import { Undelivered } from '../../shipments/undelivered.service.js';
import { findingsOf, partnerOption } from './status-words.js';

/** This month and the next two are always listed, to be planned. */
const MONTHS_AHEAD = [2, 1, 0];
const UNDELIVERED_SHOWN = 50;
const MISSED_SHOWN = 200;

const ON_HOLD: Finding = {
  tone: 'bad',
  text: 'Nothing leaves while the club is on hold, and packages that have left may be missing here.',
  link: { label: 'See what may be missing', href: '/admin/restore' },
};

@Injectable()
export class ShipmentPages {
  constructor(
    private readonly statuses: ShipmentStatuses,
    private readonly undelivered: Undelivered,
    private readonly margins: ShipmentMargins,
    private readonly previews: Previews,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<PageProps<'admin/shipments/shipments'>> {
    const names = new Map((await this.statuses.allPartners()).map(({ id, name }) => [id, name]));
    const planned = new Map((await this.statuses.list()).map((shipment) => [shipment.month, shipment]));
    const firstMonth = await this.statuses.firstMonth();
    const ahead = MONTHS_AHEAD.map((count) => addMonths(firstMonth, count));
    const months = [...new Set([...ahead, ...planned.keys()])].sort().reverse();
    return {
      shipments: months.map((month) => {
        const { state = 'unplanned', partnerIds = [], packages = 0 } = planned.get(month) ?? {};
        const partners = partnerIds.flatMap((id) => names.get(id) ?? []).sort();
        return { id: month, name: monthAndYear(month), state, partners, packages };
      }),
      undelivered: {
        count: await this.undelivered.count(),
        rows: (await this.undelivered.first(UNDELIVERED_SHOWN)).map((row) => ({
          ...row,
          id: `${row.personId} ${row.month}`,
          monthName: monthAndYear(row.month),
        })),
      },
    };
  }

  async show(month: string): Promise<PageProps<'admin/shipments/shipment'>> {
    const status = await this.statuses.of(month);
    const { state, due, owed, renewing, newcomers, unmailable, packages } = status;
    const partners = await this.statuses.allPartners(month);
    const sent = await this.statuses.sentCards(month);
    const chosen = status.partners.map(({ id }) => id);
    const [value, thisMonth] = [packageValue(status), this.clock.today().month];
    return {
      month,
      name: monthAndYear(month),
      leaves: shipmentTimeInWords(month),
      when: month < thisMonth ? 'past' : month === thisMonth ? 'now' : 'later',
      state,
      due,
      owed,
      renewing,
      newcomers,
      unmailable,
      packages,
      sentFrom: partners.flatMap(({ id, name }) =>
        sent
          .filter(({ partnerId }) => partnerId === id)
          .map(({ cards }) => `${name}: ${counted(cards, 'card')}`),
      ),
      missed: await this.statuses.missed(month, MISSED_SHOWN),
      waitsForStripe: status.waitsForStripeUntil !== null,
      possible: wholePackages(status, owed),
      possibleWithNewcomers: wholePackages(status, owed + newcomers),
      worth: value ? valueRange(value) : null,
      margin: state === 'draft' || state === 'approved' ? await this.margins.forecast(status) : null,
      belowPromise: belowPromise(status) ?? null,
      findings: (await this.hold.isOn()) ? [ON_HOLD] : findingsOf(status),
      chosen,
      seen: lineupFingerprint(status),
      options: partners
        .filter((partner) => partner.state === 'active' || chosen.includes(partner.id))
        .map(partnerOption),
    };
  }

  /** The month's mail, with its real partners and no real code. */
  async preview(month: string): Promise<string> {
    const { partners } = await this.statuses.of(month);
    const cards = partners.map(({ name, category, blurb, address, howToUse, mailPhotoUrl, leastCents }) => ({
      ...sampleCard,
      name,
      category,
      blurb: cardBlurb(blurb),
      address,
      howToUse,
      valueCents: leastCents,
      photoUrl: mailPhotoUrl,
      path: '/cards/card?token=sample',
    }));
    return this.previews.render('package', { month: monthName(month), cards, walletPath: '/cards' }).html;
  }
}
