import { Body, Get, Post, Query } from '@nestjs/common';
import type { AskedPrice } from '../../../views/components/desk/memberships/price-question.js';
import type { Reviews as ListedReviews } from '../../../views/components/desk/memberships/reviews.js';
import { NO_PLAN } from '../../club/membership.js';
import { money } from '../../club/money.js';
import {
  PriceQuestions,
  seenOf,
  type PriceQuestion,
} from '../../memberships/stripe/prices/price-questions.service.js';
import { termsInWords } from '../../memberships/stripe/prices/price-terms.js';
import { StripeConnections } from '../../memberships/stripe/stripe-connections.service.js';
import { Reviews } from '../../memberships/stripe/reviews.service.js';
import { dashboardUrl } from '../../memberships/stripe/stripe-objects.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { People } from '../../people/people.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { BookRows } from '../books/book-rows.service.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { ListFilter } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { PriceAnswerDto, SettlementDto } from './membership.dto.js';
import { stripeFindings } from './stripe-words.js';

const MOST_SHOWN = 50;
const PAYERS_SHOWN = 3;

/** All money in and back, how Stripe is doing, and what it reported that needs an operator's judgment. */
@DeskController('admin/payments')
export class PaymentsController {
  constructor(
    private readonly connection: StripeConnections,
    private readonly reviews: Reviews,
    private readonly questions: PriceQuestions,
    private readonly offer: CurrentOffer,
    private readonly people: People,
    private readonly rows: BookRows,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const status = await this.connection.status();
    const prices = await Promise.all((await this.questions.all()).map((price) => this.asked(price)));
    return page('admin/memberships/payments', {
      isConnected: status !== null,
      findings: stripeFindings(status),
      questions: prices.filter(({ answer }) => !answer),
      answered: prices.filter(({ answer }) => answer),
      ...(await this.listed()),
      list: await this.rows.payments(filter.page),
    });
  }

  @Get('prices/:id')
  async price(@Id() id: string): Promise<Answer> {
    const price = found(await this.questions.find(id));
    return page('admin/memberships/price', {
      price: await this.asked(price),
      ...(await this.listed(price.stripeId)),
    });
  }

  @Post('prices/:id')
  @Form({ page: (_, { path }) => page('admin/memberships/membership-form', { form: 'price', action: path }) })
  async answer(@Id() id: string, @Body() form: PriceAnswerDto, @AtDesk() desk: Desk): Promise<Answer> {
    const plan = form.plan === NO_PLAN ? null : await this.offer.chosenPlan(form.plan);
    return desk.perform({ key: 'price.answered', back: '/admin/payments' }, async (transaction) => {
      const price = await this.questions.answer(transaction, id, plan, form.seen);
      return price && { facts: { terms: termsInWords(price), plan: plan?.name ?? null } };
    });
  }

  @Post('reconciliation')
  reconcile(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'payments.compared', back: '/admin/payments' }, (transaction) =>
      this.connection.reconcileNow(transaction),
    );
  }

  @Post(':id/settlement')
  @Form({
    page: (_, { path }) => page('admin/memberships/membership-form', { form: 'settlement', action: path }),
  })
  settle(
    @Id() id: string,
    @Body() { months, quietly }: SettlementDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return desk.perform({ key: 'payment.settled', back: '/admin/payments' }, async (transaction) => {
      const review = await this.reviews.settle(transaction, id, { months, quietly });
      return review && { personId: review.personId, facts: { months } };
    });
  }

  private async listed(priceId?: string): Promise<ListedReviews> {
    const open = await this.reviews.open(MOST_SHOWN + 1, priceId);
    const people = await this.people.findAll(open.flatMap(({ personId }) => personId ?? []));
    return {
      hasMore: open.length > MOST_SHOWN,
      reviews: open.slice(0, MOST_SHOWN).map(({ id, problem, personId, cents, stripeId, livemode }) => ({
        id,
        problem,
        personId,
        email: people.find((person) => person.id === personId)?.email,
        amount: cents === null ? undefined : money(cents),
        stripeUrl: dashboardUrl(stripeId, livemode),
      })),
    };
  }

  private async asked(price: PriceQuestion): Promise<AskedPrice> {
    const { id, subscribers, invoices, answer, stripeId, livemode } = price;
    const { reviews } = await this.listed(stripeId);
    const payers = new Map(
      reviews.flatMap(({ personId, email }) => (email ? [[email, { personId, email }] as const] : [])),
    );
    return {
      id,
      terms: termsInWords(price),
      subscribers,
      invoices,
      payers: [...payers.values()].slice(0, PAYERS_SHOWN),
      answer: answer ? (answer.planId ?? NO_PLAN) : undefined,
      seen: seenOf(answer),
      stripeUrl: dashboardUrl(stripeId, livemode),
    };
  }
}
