import type { MigrationInterface, QueryRunner } from 'typeorm';

// The cashbook's rules as they were when it came, played over what the releases stored. Each fact keeps its own month.

interface LedgerRow {
  source: string;
  kind: string;
  months: number;
  cents: number | null;
  reverses: string | null;
  isTest: boolean;
  at: string;
  /** For months that settled a listed invoice: that invoice's source, or for an opening balance, their worth. */
  invoice: string | null;
  opening: { cents: number | null } | null;
}

/** What moved money, but no month. */
interface Happening {
  kind: 'received' | 'returned' | 'kept';
  source: string;
  cents: number;
  isTest: boolean;
  at: string;
}

interface Member {
  id: string;
  erasedAt: Date | null;
  rows: LedgerRow[];
  happenings: Happening[];
}

interface Payment {
  source: string;
  method: 'card' | 'hand' | 'opening';
  cents: number | null;
  isTest: boolean;
  paysFor?: string;
  months?: number;
  unearned: number;
  returned: number;
  refundedEarnings: number;
}

const UNCREDITED = `('unknown-price', 'proration', 'odd-invoice')`;

/** The next 500 after `$1`, but none of the demo's, whose money was never real. */
const MEMBERS = `
  SELECT memberships.id, erased_at AS "erasedAt",
    (SELECT coalesce(json_agg(entry ORDER BY id), '[]') FROM (
      SELECT ledger.id, ledger.source, kind, months, ledger.cents, reverses, is_test AS "isTest", at,
        CASE WHEN problem IN ${UNCREDITED} OR problem = 'refund-undone' THEN 'invoice:' || stripe_id END AS invoice,
        CASE WHEN problem = 'opening-balance' THEN json_build_object('cents', round(review.cents::numeric * months / (
          SELECT months FROM stripe_subscriptions WHERE customer_id = review.customer_id AND months > 0
          ORDER BY started_at LIMIT 1))) END AS opening
      FROM ledger LEFT JOIN payment_reviews AS review
        ON review.id = CASE WHEN ledger.source LIKE 'review:%' THEN substr(ledger.source, 8)::uuid END
      WHERE membership_id = memberships.id) AS entry) AS rows,
    (SELECT coalesce(json_agg(happening ORDER BY at), '[]') FROM earlier_happenings AS happening
     WHERE membership_id = memberships.id) AS happenings
  FROM memberships LEFT JOIN people ON people.id = person_id
  WHERE memberships.id > $1 AND (email LIKE 'demo-%@example.com') IS NOT TRUE ORDER BY memberships.id LIMIT 500`;

const HAPPENINGS = `
  CREATE TEMPORARY TABLE earlier_happenings AS
  WITH listed AS (
    SELECT review.*, membership_id, 'invoice:' || stripe_id AS invoice
    FROM payment_reviews AS review JOIN stripe_customers AS customer ON customer.id = customer_id
    WHERE review.cents > 0 AND (problem = 'refund-undone' OR problem IN ${UNCREDITED}
      AND (problem <> 'unknown-price' OR settled_at IS NOT NULL)
      AND NOT EXISTS (SELECT FROM ledger WHERE source = 'invoice:' || stripe_id))
  )
  SELECT membership_id, 'returned' AS kind, about AS source, cents, false AS "isTest", at
  FROM membership_events WHERE kind IN ('part-refund', 'refund-failed')
  UNION ALL SELECT membership_id, CASE problem WHEN 'refund-undone' THEN 'returned' ELSE 'received' END, invoice,
    CASE problem WHEN 'refund-undone' THEN -cents ELSE cents END, NOT livemode, created_at FROM listed
  UNION ALL SELECT membership_id, 'kept', invoice, 0, false, greatest(settled_at, created_at) FROM listed
  WHERE settled_at IS NOT NULL AND NOT EXISTS (SELECT FROM ledger WHERE source = 'review:' || listed.id AND months > 0);
  CREATE INDEX ON earlier_happenings (membership_id)`;

const worthOfLast = (count: number, cents: number, months: number): number =>
  count && count * Math.floor(cents / months) + Math.max(0, (cents % months) - (months - count));

/** One member's payments and lines. */
class Replay {
  readonly payments = new Map<string, Payment>();
  readonly lines: object[] = [];
  /** What is left of each row's months, oldest first. */
  private readonly unused = new Map<string, { left: number; payment?: Payment }>();

  constructor({ rows, happenings, erasedAt }: Member) {
    let waiting = happenings;
    for (const row of rows) {
      const isDue = ({ source, kind, at, cents }: Happening): boolean =>
        source === row.invoice ||
        (source === row.reverses && cents > 0) ||
        (Date.parse(at) <= Date.parse(row.at) && (kind === 'received' || this.payments.has(source)));
      const due = waiting.filter(isDue);
      waiting = waiting.filter((happening) => !due.includes(happening));
      for (const happening of due) this.happen(happening);
      if (row.months > 0) this.add(row);
      else this.use(row);
      if (erasedAt && row.months > 0 && new Date(row.at) > erasedAt) this.forfeit(row.at);
    }
    const isLater = ({ at }: Happening): boolean => erasedAt !== null && new Date(at) > erasedAt;
    for (const happening of waiting) if (!isLater(happening)) this.happen(happening);
    if (erasedAt) this.forfeit(erasedAt.toISOString());
    for (const happening of waiting) if (isLater(happening)) this.happen(happening);
  }

  private happen({ kind, source, cents, isTest, at }: Happening): void {
    const payment = this.payments.get(source);
    if (!payment) {
      if (kind === 'received') this.receive({ source, method: 'card', cents, isTest }, at);
    } else if (kind === 'returned') this.giveBack(payment, 'refund', cents, at);
    else if (kind === 'kept') this.close(payment, 'kept', at);
  }

  private add({ source, kind, months, cents, isTest, at, invoice, opening }: LedgerRow): void {
    if (opening && opening.cents !== 0)
      this.receive({ source, method: 'opening', ...opening, isTest }, at, months);
    else if (cents) this.receive({ source, method: kind === 'payment' ? 'card' : 'hand', cents, isTest }, at);
    const payment = this.payments.get(invoice ?? source);
    if (payment) Object.assign(payment, { paysFor: source, months });
    this.unused.set(source, { left: months, payment });
  }

  private use({ source, kind, months, cents, reverses, isTest, at }: LedgerRow): void {
    const reversed = this.payments.get(reverses ?? '');
    if (reversed && kind !== 'lapse')
      this.giveBack(reversed, kind, (reversed.cents ?? 0) - reversed.returned, at);
    if (kind === 'operator' && cents) this.payBack({ source, isTest }, Math.abs(cents), at);

    let count = -months;
    for (const [added, oldest] of this.unused) {
      const { left, payment } = oldest;
      const taken = reverses && reverses !== added ? 0 : Math.min(count, left);
      oldest.left -= taken;
      count -= taken;
      if (taken === 0 || payment?.paysFor !== added) continue;
      const stays =
        kind === 'package'
          ? worthOfLast(oldest.left, payment.unearned, left)
          : worthOfLast(oldest.left, payment.cents ?? 0, payment.months ?? 0);
      const earned = payment.cents === null ? null : Math.max(0, payment.unearned - stays);
      this.post(payment, 'earned', kind === 'package' ? kind : 'taken-back', earned, at, taken);
    }
  }

  private receive(
    receipt: Pick<Payment, 'source' | 'method' | 'cents' | 'isTest'>,
    at: string,
    months = 0,
  ): Payment {
    const payment = { ...receipt, unearned: 0, returned: 0, refundedEarnings: 0 };
    this.payments.set(payment.source, payment);
    if (payment.method === 'opening') this.post(payment, 'opening', 'opening', payment.cents, at, months);
    else this.post(payment, 'received', 'payment', payment.cents, at);
    if (payment.method === 'card') this.post(payment, 'fees', 'fee', null, at);
    return payment;
  }

  /** Negative `cents` are a refund that failed. */
  private giveBack(payment: Payment, kind: string, cents: number, at: string): void {
    cents = Math.max(cents, -payment.returned);
    const ofEarnings =
      cents > 0 ? Math.max(0, cents - payment.unearned) : Math.max(cents, -payment.refundedEarnings);
    this.post(payment, 'refunded', cents > 0 ? kind : 'refund-failed', cents, at);
    this.post(payment, 'earned', 'unearned', -ofEarnings, at);
    payment.returned += cents;
    payment.refundedEarnings += ofEarnings;
  }

  private payBack(row: Pick<Payment, 'source' | 'isTest'>, cents: number, at: string): void {
    const refund = Object.assign(this.receive({ ...row, method: 'hand', cents: 0 }, at), { months: 0 });
    for (const { left, payment } of this.unused.values()) {
      if (!left || payment?.isTest !== refund.isTest) continue;
      const moved = Math.min(cents - refund.unearned, payment.unearned);
      this.post(payment, 'moved', 'moved', -moved, at);
      this.post(refund, 'moved', 'moved', moved, at);
    }
    this.giveBack(refund, 'refund', cents, at);
  }

  private forfeit(at: string): void {
    for (const payment of this.payments.values()) this.close(payment, 'erasure', at);
  }

  private close(payment: Payment, kind: string, at: string): void {
    const months = this.unused.get(payment.paysFor ?? '')?.left ?? 0;
    this.post(
      payment,
      'earned',
      kind,
      payment.cents === null && months ? null : payment.unearned,
      at,
      months,
    );
    Object.assign(payment, { paysFor: undefined, months: 0 });
  }

  private post(
    payment: Payment,
    figure: string,
    kind: string,
    cents: number | null,
    at: string,
    months = 0,
  ): void {
    if (cents === 0) return;
    payment.unearned += (cents ?? 0) * (['refunded', 'earned'].includes(figure) ? -1 : 1);
    this.lines.push({ source: payment.source, figure, kind, cents, months, at });
  }
}

export class EarlierPayments1798600100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(HAPPENINGS);
    let after: string | undefined = '00000000-0000-0000-0000-000000000000';
    while (after) {
      const members = (await runner.query(MEMBERS, [after])) as Member[];
      const replays = members.map((member) => ({ id: member.id, replay: new Replay(member) }));
      await runner.query(
        `INSERT INTO payments (source, method, cents, membership_id, pays_for, months, is_test, stripe_id, fee_due_at)
         SELECT *, substring(source FROM '^invoice:(.*)'), CASE WHEN method = 'card' THEN now() END
         FROM json_to_recordset($1)
           AS given (source text, method text, cents int, id uuid, "paysFor" text, months int, "isTest" boolean)`,
        [
          JSON.stringify(
            replays.flatMap(({ id, replay }) => [...replay.payments.values()].map((one) => ({ ...one, id }))),
          ),
        ],
      );
      await runner.query(
        `INSERT INTO cashbook_lines (payment_id, figure, kind, cents, months, at, month)
         SELECT (SELECT id FROM payments WHERE source = given.source), figure, kind, cents, months, at,
           to_char(at AT TIME ZONE $2, 'YYYY-MM')
         FROM json_to_recordset($1) AS given (source text, figure text, kind text, cents int, months int, at timestamptz)`,
        [JSON.stringify(replays.flatMap(({ replay }) => replay.lines)), 'America/Los_Angeles'],
      );
      after = members.at(-1)?.id;
    }
    await runner.query('DROP TABLE earlier_happenings');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('TRUNCATE cashbook_totals, cashbook_lines, payments');
  }
}
