import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { LongWork } from '../../jobs/long-work.service.js';
import { CashbookLine } from '../cashbook/cashbook-line.entity.js';
import { Payment } from '../cashbook/payment.entity.js';
import { StripeFailure, StripeGateway } from './stripe-gateway.service.js';
import { everyPage, idOf, PAGE } from './stripe-objects.js';

export const FEES_WORK = 'stripe-fees';

/** Stripe may take a while to settle a charge. The next try waits as long as the payment is old, within these. */
const SHORTEST_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 86_400;

/** Fills in what Stripe kept of each payment. It is work of its own, so no month or package ever waits for a fee. */
@Injectable()
export class StripeFees implements OnApplicationBootstrap {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly longWork: LongWork,
    private readonly clock: Clock,
  ) {
    if (gateway.isOn) longWork.register(FEES_WORK, () => this.fetchNext());
  }

  /** An upgrade or a restore may have brought payments whose fees nobody has asked for. */
  async onApplicationBootstrap(): Promise<void> {
    await this.askForUnknown();
  }

  async ask(transaction: EntityManager, paymentId: string, afterSeconds = 0): Promise<void> {
    await transaction.query(
      'UPDATE payments SET fee_due_at = now() + make_interval(secs => $2) WHERE id = $1',
      [paymentId, afterSeconds],
    );
    if (this.gateway.isOn) await this.longWork.request(transaction, FEES_WORK, { afterSeconds });
  }

  async askForUnknown(): Promise<void> {
    if (!this.gateway.isOn) return;
    await this.database.transaction(async (transaction) => {
      const [, unknown] = await transaction.query<[[], number]>(
        `UPDATE payments SET fee_due_at = now() WHERE id IN (
           SELECT id FROM payments WHERE fee_due_at IS NOT NULL AND is_test <> $1 FOR NO KEY UPDATE SKIP LOCKED)`,
        [this.gateway.livemode],
      );
      if (unknown > 0) await this.longWork.request(transaction, FEES_WORK);
    });
  }

  private async fetchNext(): Promise<boolean> {
    const [payment] = await this.database.query<{ id: string; stripeId: string }[]>(
      `SELECT id, stripe_id AS "stripeId" FROM payments
       WHERE fee_due_at <= now() AND is_test <> $1 ORDER BY fee_due_at DESC LIMIT 1`,
      [this.gateway.livemode],
    );
    if (!payment) return false;
    const cents = await this.gateway.call((stripe) => feeOf(stripe, payment.stripeId)).catch(unlessRefused);
    const line = { paymentId: payment.id, kind: 'fee', cents: IsNull() } as const;
    await this.database.transaction(async (transaction) => {
      if (cents === null) {
        const { at } = await transaction.findOneByOrFail(CashbookLine, line);
        const age = (this.clock.now().getTime() - at.getTime()) / 1000;
        return this.ask(
          transaction,
          payment.id,
          Math.min(Math.max(age, SHORTEST_WAIT_SECONDS), LONGEST_WAIT_SECONDS),
        );
      }
      await transaction.update(Payment, payment.id, { feeDueAt: null });
      await transaction.update(CashbookLine, line, { cents });
    });
    return true;
  }
}

/** One payment that Stripe does not know, as under another account's key, must not hold up the others. */
function unlessRefused(error: unknown): null {
  if (error instanceof StripeFailure && (error.status === 400 || error.status === 404)) return null;
  throw error;
}

/** Of an invoice or a payment intent. Null while a charge has no balance transaction. */
async function feeOf(stripe: Stripe, id: string): Promise<number | null> {
  let cents = 0;
  for (const charge of await chargesOf(stripe, id)) {
    const settled = idOf(charge.balance_transaction);
    if (!settled) return null;
    cents += (await stripe.balanceTransactions.retrieve(settled)).fee;
  }
  return cents;
}

/** An invoice that was marked as paid outside Stripe has none. */
async function chargesOf(stripe: Stripe, id: string): Promise<Stripe.Charge[]> {
  const payments = id.startsWith('pi_')
    ? [{ payment: { payment_intent: id, charge: undefined } }]
    : await everyPage(stripe.invoicePayments.list({ invoice: id, status: 'paid', ...PAGE }));
  const charges: Stripe.Charge[] = [];
  for (const { payment } of payments) {
    const [intent, charge] = [idOf(payment.payment_intent), idOf(payment.charge)];
    if (intent) charges.push(...(await everyPage(stripe.charges.list({ payment_intent: intent, ...PAGE }))));
    else if (charge) charges.push(await stripe.charges.retrieve(charge));
  }
  return charges.filter(({ status }) => status !== 'failed');
}
