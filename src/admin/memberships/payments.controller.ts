import { Body, Get, Post } from '@nestjs/common';
import { money } from '../../club/money.js';
import { StripeConnections } from '../../memberships/stripe/stripe-connections.service.js';
import { Reviews } from '../../memberships/stripe/reviews.service.js';
import { dashboardUrl } from '../../memberships/stripe/stripe-objects.js';
import { People } from '../../people/people.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { SettlementDto } from './membership.dto.js';
import { stripeFindings } from './stripe-words.js';

const MOST_SHOWN = 50;

/** How Stripe is doing, and what it reported that needs an operator's judgment. */
@DeskController('admin/payments')
export class PaymentsController {
  constructor(
    private readonly connection: StripeConnections,
    private readonly reviews: Reviews,
    private readonly people: People,
  ) {}

  @Get()
  async index(): Promise<Answer> {
    const status = await this.connection.status();
    const open = await this.reviews.open(MOST_SHOWN + 1);
    const people = await this.people.findAll(open.flatMap(({ personId }) => personId ?? []));
    return page('admin/memberships/payments', {
      isConnected: status !== null,
      findings: stripeFindings(status),
      hasMore: open.length > MOST_SHOWN,
      reviews: open.slice(0, MOST_SHOWN).map(({ id, problem, personId, cents, stripeId, livemode }) => ({
        id,
        problem,
        personId,
        email: people.find((person) => person.id === personId)?.email,
        amount: cents === null ? undefined : money(cents),
        stripeUrl: dashboardUrl(stripeId, livemode),
      })),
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
}
