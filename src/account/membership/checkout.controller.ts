import { Body, Controller, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { Notice } from '../../../views/pages/membership/notice.page.js';
import { deadLink } from '../../club/errors.js';
import { planFrom, type OfferedPlans, type PlanId } from '../../club/plans.js';
import { failure, success } from '../../club/toasts.js';
import { Log } from '../../config/log.js';
import { Settings } from '../../config/settings.js';
import { dayInWords } from '../../memberships/dates.js';
import { PackageDates } from '../../memberships/due/package-dates.service.js';
import { Places } from '../../memberships/places/places.service.js';
import { Reservations } from '../../memberships/places/reservations.service.js';
import { ReturningMembers } from '../../memberships/places/returning-members.service.js';
import { Standings } from '../../memberships/standings.service.js';
import { Checkout } from '../../memberships/stripe/checkout.service.js';
import { RenewalDates } from '../../memberships/stripe/renewal-dates.service.js';
import { StripeFailure } from '../../memberships/stripe/stripe-gateway.service.js';
import { MembershipSummaries } from '../../memberships/summaries.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { Person } from '../../people/person.entity.js';
import { Waitlist } from '../../subscribers/waitlist/waitlist.service.js';
import { Public } from '../../web/access.guard.js';
import { accountPage, page, redirect, refusal, type Answer, type Page } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { PlanDto } from '../account.dto.js';
import { MemberLinks } from './member-links.service.js';

const stripeIsDown = failure(
  'We can’t take a payment just now',
  'Stripe, which takes our payments, is not answering. Nothing was charged, and your place is safe. Please try again in a few minutes.',
);

const noLongerOffered = failure(
  'That plan is no longer offered',
  'Nothing was charged. Please choose another.',
);

/** From an invitation to Stripe Checkout, and back. */
@Public()
@Controller('membership')
export class CheckoutController {
  constructor(
    private readonly links: MemberLinks,
    private readonly standings: Standings,
    private readonly summaries: MembershipSummaries,
    private readonly packageDates: PackageDates,
    private readonly renewalDates: RenewalDates,
    private readonly waitlist: Waitlist,
    private readonly places: Places,
    private readonly reservations: Reservations,
    private readonly returning: ReturningMembers,
    private readonly checkout: Checkout,
    private readonly settings: Settings,
    private readonly log: Log,
    private readonly offer: CurrentOffer,
  ) {}

  @Get('plans')
  async plans(
    @Query('token') token: string | undefined,
    @Query('plan') plan: unknown,
    @Req() request: Request,
  ): Promise<Answer> {
    const person = await this.links.whose('plans', token, request.viewer);
    const notice = await this.obstacle(person);
    if (notice === 'canceled') return redirect(this.links.pathTo('membership', person));
    if (notice === 'lapsed' || notice === 'full')
      return (token ? page : accountPage)('membership/next-place', { token, why: notice });
    if (notice) return page('membership/notice', { notice });
    const chosen = plan ?? (await this.waitlist.entryOf(person.id))?.preferredPlan;
    const { monthsLeft } = await this.standings.of(person.id);
    const { plans } = this.offer.now;
    const days = {
      plans,
      renewalAfter: await this.renewalDates.ifSubscribedNow(person.id),
      nextPackage: await this.packageDates.ifPaidNow(person.id),
    };
    const keptUntil = await this.reservations.deadlineOf(person.id);
    return plansPage(days, {
      token,
      planId: planFrom(plans, chosen).id,
      email: person.email,
      monthsLeft,
      keptUntil,
    });
  }

  @Post('checkout')
  @Form({ page: ({ token, plan }) => plansPage(undefined, { token, planId: plan }) })
  async start(
    @Body('token') token: unknown,
    @Body() { plan }: PlanDto,
    @Req() request: Request,
  ): Promise<Answer> {
    const person = await this.links.whoPosted('plans', token, request);
    const plansPath = this.links.pathTo('plans', person);
    if (await this.obstacle(person)) return redirect(plansPath);
    // Nobody is sent to pay a price that another process has just replaced.
    await this.offer.refresh();
    const chosen = await this.offer.chosenPlan(plan);
    if (this.offer.now.retiredPlans.includes(chosen)) return redirect(plansPath, noLongerOffered);
    const isFormerMember = (await this.standings.of(person.id)).standing === 'ended';
    if (isFormerMember && !(await this.places.keepPlaceFor(person.id))) return redirect(plansPath);
    try {
      const start = await this.checkout.start(person, chosen);
      if (start === 'gone') deadLink('membership');
      // Their place may have passed on while Stripe made the page.
      const obstacle = await this.obstacle(person);
      if (obstacle === 'lapsed' || obstacle === 'full') return redirect(plansPath);
      return redirect(start === 'subscribed' ? '/membership/subscribed' : start.url);
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not start a checkout', { err });
      return refusal(503, stripeIsDown);
    }
  }

  @Post('next-place')
  async askForNextPlace(@Body('token') token: unknown, @Req() request: Request): Promise<Answer> {
    const person = await this.links.whoPosted('plans', token, request);
    await this.places.askForNextPlace(person.id);
    const { standing } = await this.standings.of(person.id);
    return redirect(standing === 'waiting' ? '/membership/back-in-line' : this.links.pathTo('plans', person));
  }

  @Get('back-in-line')
  backInLine(): Answer {
    return page('membership/notice', { notice: 'back-in-line' });
  }

  /** For a second tab, when Stripe knows of a subscription that may not be entered here yet. */
  @Get('subscribed')
  subscribed(): Answer {
    return page('membership/notice', { notice: 'subscribed' });
  }

  /** Only Stripe has this link, and shows it only after a payment. Even so, the page trusts nothing but Stripe's word. */
  @Get('welcome')
  async welcome(@Query('token') token: unknown): Promise<Answer> {
    const person = await this.links.whose('checkout-return', token);
    const outcome = await this.checkout.outcome(person.id);
    if (outcome === 'entered') {
      const { isSubscribed } = (await this.summaries.of(person.id)) ?? {};
      const welcome = success('You’re in', 'Your subscription has begun. Welcome to the table!');
      return redirect(this.links.pathTo('membership', person), isSubscribed ? welcome : undefined);
    }
    const next = this.links.pathTo(outcome === 'unpaid' ? 'plans' : 'checkout-return', person);
    return page('membership/notice', { notice: outcome, next });
  }

  /** Why this person cannot subscribe now, if there is a reason. */
  private async obstacle({ id }: Person): Promise<Notice | 'canceled' | 'lapsed' | 'full' | undefined> {
    const { standing } = await this.standings.of(id);
    if (standing === null && (await this.waitlist.entryOf(id))?.status === 'lapsed') return 'lapsed';
    if (standing === null || standing === 'waiting') return 'uninvited';
    if (!this.settings.stripe) return 'no-cards';
    const { isSubscribed, isCanceled } = (await this.summaries.of(id)) ?? {};
    // A canceled subscription that still runs is kept on the membership page, and not bought again.
    if (isSubscribed) return isCanceled ? 'canceled' : 'subscribed';
    if (standing === 'ended' && !(await this.places.hasRoomFor(id)))
      return (await this.returning.turnOf(id)) === 'asking' ? 'back-in-line' : 'full';
    return standing === 'paused' ? 'paused' : undefined;
  }
}

interface Choice {
  token?: string;
  planId?: PlanId;
  email?: string;
  monthsLeft?: number;
  keptUntil?: string;
}

/** A form that comes back has no clock at hand, and names no dates. */
function plansPage(
  days: { plans: OfferedPlans; renewalAfter: (months: number) => Date; nextPackage: Date } | undefined,
  choice: Choice,
): Page {
  const dates = days && {
    nextPackage: dayInWords(days.nextPackage),
    renewals: Object.fromEntries(
      days.plans.map(({ id, months }) => [id, dayInWords(days.renewalAfter(months))]),
    ),
  };
  return (choice.token ? page : accountPage)('membership/plans', { ...choice, dates });
}
