import { Body, Get, Post } from '@nestjs/common';
import { monthlyPackage } from '../../club/plans.js';
import { addMonths, shipmentTime } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Settings } from '../../config/settings.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Places, type EnrollmentTerms } from '../../memberships/places/places.service.js';
import { Reservations } from '../../memberships/places/reservations.service.js';
import { ReturningMembers } from '../../memberships/places/returning-members.service.js';
import { Standings } from '../../memberships/standings.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { ShipmentStatuses } from '../../shipments/shipment-statuses.service.js';
import { wholePackages } from '../../shipments/shortfalls.js';
import { SubscriberCounts } from '../../subscribers/subscriber-counts.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { fingerprint, refuseIfChanged } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { EnrollmentDto } from './enrollment.dto.js';

const seenOf = ({ places, message }: EnrollmentTerms): string => fingerprint(places, message);

@DeskController('admin/enrollment')
export class EnrollmentController {
  constructor(
    private readonly places: Places,
    private readonly reservations: Reservations,
    private readonly returning: ReturningMembers,
    private readonly standings: Standings,
    private readonly counts: SubscriberCounts,
    private readonly statuses: ShipmentStatuses,
    private readonly offer: CurrentOffer,
    private readonly hold: Hold,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Get()
  async show(): Promise<Answer> {
    const terms = await this.places.terms();
    const { members, stillInvited, invited, joined } = await this.standings.figures();
    return page('admin/memberships/enrollment', {
      terms: { places: terms.places, message: terms.message, seen: seenOf(terms) },
      standing: {
        ...{ members, stillInvited, invited, joined },
        ...(await this.counts.turns()),
        returning: await this.returning.count(),
        mayStay: await this.places.mayStay(),
        passedOver: await this.places.passedOver(),
        stock: await this.stockFor(Math.max(terms.places, members + stillInvited)),
        isOnHold: await this.hold.isOn(),
        takesCards: this.settings.stripe !== undefined,
      },
    });
  }

  @Post()
  @Form({ page: ({ seen }) => page('admin/memberships/enrollment', { terms: { seen } }) })
  async set(@Body() form: EnrollmentDto, @AtDesk() desk: Desk): Promise<Answer> {
    const answer = await desk.perform(
      { key: 'places.set', back: '/admin/enrollment' },
      async (transaction) => {
        const before = await this.places.lock(transaction);
        refuseIfChanged(form.seen, seenOf(before), {
          text: 'The places have been changed since you opened this page. Save again to replace that with yours.',
          saved: { Places: String(before.places), 'Your message': before.message },
          canOverwrite: true,
        });
        await this.places.set(transaction, { places: form.places, message: form.message ?? before.message });
        return { facts: { count: form.places } };
      },
    );
    await this.offer.refresh();
    return answer;
  }

  @Post('deadline')
  limitOpenEnded(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('invitations.limited', async (transaction) => {
      await this.hold.refuse(transaction, 'Inviting');
      const { message } = await this.places.terms(transaction);
      const count = await this.reservations.limitOpenEnded(transaction, message);
      return count && { facts: { count } };
    });
  }

  /** How many whole packages the next shipment's partners have cards for or, until it has any, the best-stocked. */
  private async stockFor(wanted: number): Promise<{ month: string; wanted: number; covered: number }> {
    const current = this.clock.today().month;
    const month = this.clock.now() < shipmentTime(current) ? current : addMonths(current, 1);
    const status = await this.statuses.of(month);
    if (status.partners.length > 0) return { month, wanted, covered: wholePackages(status, wanted) };
    const stocks = (await this.statuses.allPartners(month))
      .flatMap(({ state, inStock }) => (state === 'active' ? inStock : []))
      .sort((a, b) => b - a);
    return { month, wanted, covered: Math.min(wanted, stocks[monthlyPackage.cards - 1] ?? 0) };
  }
}
