import { addMonths } from '../../src/club/shipment-dates.js';
import { nextShipmentMonth } from '../../src/memberships/moves/first-month.js';

// What a club has stored after some months of shipments, as SQL. `seedClub` has left its people in the table `seeded`.

export interface Extent {
  /** People. One in twenty is a member. */
  size: number;
  /** Shipments so far, at least 2. */
  months: number;
}

/** The shipment `ago` months before the coming one, which is 0. */
export const shipmentMonth = (ago: number): string => addMonths(nextShipmentMonth(new Date()), -ago);

const monthOf = (instant: string): string =>
  `to_char(${instant} AT TIME ZONE 'America/Los_Angeles', 'YYYY-MM')`;

/** 08:00 on a day of the month of the shipment `ago`. */
const on = (day: number, ago: string): string =>
  `((timestamp '${shipmentMonth(0)}-${day} 08:00' - (${ago}) * interval '1 month') AT TIME ZONE 'America/Los_Angeles')`;

/**
 * Today's members joined evenly over the club's life, each in the place of one who had been there from the start. So every
 * shipment is as large, and a third-year club has as many former members as present ones. A few have just left.
 * `first` and `last` are their packages' months, counted back.
 */
const addMembers = ({ size, months }: Extent): string => `
  CREATE TEMPORARY TABLE members AS
    WITH present AS (SELECT *, 2 + n / 2 % ${months - 1} AS first FROM seeded WHERE n <= ${size / 10} AND n % 2 = 1)
    SELECT *, ('{1,3,6}'::int[])[1 + n % 3] AS term, ('{2500,5700,9000}'::int[])[1 + n % 3] AS cents, n % 22 = 7 AS by_hand
    FROM (
      SELECT id, n, email, first, 1 AS last, n % 14 = 5 AS has_left FROM present
      UNION ALL SELECT former.id, former.n, former.email, ${months}, first + 1, true
      FROM present JOIN seeded AS former ON former.n = present.n + ${size / 10} WHERE first < ${months}
    ) AS member;
  UPDATE subscribers SET status = 'admitted', invited_at = created_at
  WHERE kind = 'waitlist' AND person_id IN (SELECT id FROM members);
  INSERT INTO memberships (id, person_id, since, first_month, welcomed, paused_at)
  SELECT id, id, ${on(10, 'first')}, ${monthOf(on(10, 'first'))}, true, CASE WHEN n % 50 = 1 AND NOT has_left THEN now() END
  FROM members;
  INSERT INTO past_pauses (membership_id, paused_at, resumed_at)
  SELECT id, ${on(16, 'first')}, ${on(26, 'first')} FROM members WHERE n % 18 = 1`;

/** A third are on each plan. Most subscribe, and one in eleven pays by hand. */
const addSubscriptions = ({ months }: Extent): string => `
  INSERT INTO stripe_connections (livemode, connected_at) VALUES (true, ${on(10, String(months + 1))});
  INSERT INTO stripe_customers (id, membership_id, livemode) SELECT 'cus_' || n, id, true FROM members WHERE NOT by_hand;
  INSERT INTO stripe_subscriptions (id, customer_id, state, plan_id, cents, months, started_at, renews_at, stopped_at)
  SELECT 'sub_' || n, 'cus_' || n, CASE WHEN has_left THEN 'ended' WHEN n % 50 = 3 THEN 'failing' ELSE 'active' END,
    ('{monthly,quarterly,semi-annual}'::text[])[1 + n % 3], cents, term, ${on(10, 'first')},
    CASE WHEN NOT has_left THEN ${on(14, '(first - 1) % term + 1 - term')} END,
    CASE WHEN has_left THEN ${on(15, 'last')} END
  FROM members WHERE NOT by_hand;
  INSERT INTO cancellation_reasons (subscription_id, reason, comment, is_from_stripe)
  SELECT id, 'too_expensive', 'Times are tight.', true FROM stripe_subscriptions WHERE state = 'ended' AND months = 1`;

/** Each renewal and each package, in the ledger and in the cashbook, in the order in which they came. */
const addMonthsPaid = (): string => `
  CREATE TEMPORARY TABLE served AS
    SELECT members.*, ago, gen_random_uuid() AS package_id, ${on(15, 'ago')} AS sent_at, ${on(10, 'ago')} AS paid_at,
      'invoice:in_' || n || '_' || (first - ago) / term AS invoice, (first - ago) % term = 0 AS pays,
      CASE WHEN has_left THEN least(term, ago - last + 1) ELSE term END AS bought,
      row_number() OVER (PARTITION BY ago ORDER BY n) AS turn
    FROM members, generate_series(last, first) AS ago ORDER BY ago DESC, n;
  INSERT INTO shipments (month, approved_at, started_at) SELECT DISTINCT ${monthOf('sent_at')}, sent_at, sent_at FROM served;
  INSERT INTO packages (id, month, person_id, created_at) SELECT package_id, ${monthOf('sent_at')}, id, sent_at FROM served;
  INSERT INTO ledger (membership_id, source, kind, months, cents, at, package_month)
  SELECT id, invoice, CASE WHEN by_hand THEN 'operator' ELSE 'payment' END, bought, cents / term * bought, paid_at AS at, NULL
  FROM served WHERE pays
  UNION ALL SELECT id, 'package:' || package_id, 'package', -1, NULL, sent_at, ${monthOf('sent_at')} FROM served ORDER BY at;
  INSERT INTO payments (source, pays_for, method, cents, membership_id, months, stripe_id)
  SELECT invoice, invoice, CASE WHEN by_hand THEN 'hand' ELSE 'card' END, cents / term * bought, id, bought,
    CASE WHEN NOT by_hand THEN 'in_' || n END
  FROM served WHERE pays;
  INSERT INTO cashbook_lines (payment_id, figure, kind, cents, months, at, month)
  SELECT payments.id, figure, kind, line.cents, line.months, at, ${monthOf('at')}
  FROM served JOIN payments ON source = invoice, LATERAL (VALUES
    ('received', 'payment', payments.cents, bought, paid_at, pays),
    ('fees', 'fee', 103, 0, paid_at, pays AND NOT by_hand),
    ('earned', 'package', served.cents / term, -1, sent_at, true)) AS line (figure, kind, cents, months, at, applies)
  WHERE applies ORDER BY at`;

/**
 * Each package had three cards, from batches of 500. The first partner is in every shipment, with club-made cards that are
 * paid for as they are spent. The others take turns, and are paid as their cards are sent. The three who have stock are next.
 */
const addCards = (): string => `
  CREATE TEMPORARY TABLE numbered AS SELECT id AS partner_id, row_number() OVER (ORDER BY id) - 1 AS partner FROM partners;
  UPDATE partners SET counter_since = now() FROM numbered WHERE id = partner_id AND partner = 0;
  INSERT INTO shipments (month) VALUES ('${shipmentMonth(0)}');
  INSERT INTO shipment_partners (month, partner_id) SELECT DISTINCT '${shipmentMonth(0)}', partner_id FROM code_batches;
  INSERT INTO batch_terms (batch_id, cost_cents, payable) SELECT id, 600, 'bought' FROM code_batches;

  CREATE TEMPORARY TABLE dealt AS
    SELECT gen_random_uuid() AS id, package_id, partner_id, partner = 0 AS made_by_club, sent_at, turn,
      md5(concat_ws(' ', partner, ago, (turn - 1) / 500))::uuid AS batch_id
    FROM served, LATERAL (VALUES (0), (1 + ago * 2 % 11), (1 + (ago * 2 + 1) % 11)) AS picked (partner)
    JOIN numbered USING (partner) ORDER BY sent_at, partner, turn;
  INSERT INTO shipment_partners (month, partner_id) SELECT DISTINCT ${monthOf('sent_at')}, partner_id FROM dealt;
  INSERT INTO code_batches (id, partner_id, made_by_club, damaged, created_at)
  SELECT DISTINCT batch_id, partner_id, made_by_club, 0, sent_at - interval '5 days' FROM dealt;
  INSERT INTO batch_terms (batch_id, cost_cents, payable)
  SELECT DISTINCT batch_id, 600, CASE WHEN made_by_club THEN 'redeemed' ELSE 'sent' END FROM dealt;
  INSERT INTO card_codes (id, partner_id, batch_id, number, digest, code, value_cents, sent_at)
  SELECT id, partner_id, batch_id, 1e6 + row_number() OVER (PARTITION BY partner_id ORDER BY sent_at, turn), md5(id::text),
    (SELECT code FROM card_codes LIMIT 1), 1200, sent_at FROM dealt;
  INSERT INTO cards (id, package_id) SELECT id, package_id FROM dealt`;

/** Half of the club-made cards were spent at the counter, over two weeks. Each batch has had a payout. */
const ADD_SPENDING = `
  CREATE TEMPORARY TABLE spent AS
    SELECT *, least(sent_at + turn % 27 * interval '12 hours', now()) AS at FROM dealt WHERE made_by_club AND turn % 2 = 0;
  INSERT INTO redemptions (card_id, partner_id, number, kind, cents, balance_cents, key, at)
  SELECT id, partner_id, 1, 'taken', 900, 300, gen_random_uuid(), at FROM spent ORDER BY at;
  INSERT INTO spending_tallies (batch_id, day, cents)
  SELECT batch_id, (at AT TIME ZONE 'America/Los_Angeles')::date, 900 * count(*) FROM spent GROUP BY 1, 2;
  INSERT INTO payouts (partner_id, cents, note, at)
  SELECT partner_id, 200 * count(*), 'By check', sent_at FROM dealt GROUP BY batch_id, partner_id, sent_at`;

/** Each year, one person in a hundred gives another a gift. One in ten of the last year's still waits. */
const addGifts = ({ size, months }: Extent): string => `
  INSERT INTO gifts (months, cents, paid_at, buyer_id, from_name, recipient_id, recipient_link_version, to_name, message,
    send_on, sent_at, accepted_at, is_offer_settled)
  SELECT 3, 5700, paid_at, buyer.id, buyer.name, friend.id, 0, friend.name, 'Eat well.', paid_at, paid_at,
    CASE WHEN year > 0 OR buyer.n % 1000 > 1 THEN paid_at END, true
  FROM generate_series(0, ${Math.ceil(months / 12) - 1}) AS year
  JOIN seeded AS buyer ON buyer.n % 100 = 1 + year JOIN seeded AS friend ON friend.n = ${size} - buyer.n,
  LATERAL (SELECT buyer.at - year * interval '1 year') AS gift (paid_at)`;

/** The mail log keeps 90 days of packages. Each month, a tenth of the members have a line under Activity. */
const ADD_MAIL_AND_ACTIVITY = `
  INSERT INTO outbox (id, kind, priority, recipient, about_id, props, message_id, state, created_at, finished_at, person_id)
  SELECT package_id, 'package', 2, email, package_id, '{}', package_id, 'sent', sent_at, sent_at, id
  FROM served WHERE sent_at > now() - interval '90 days';
  INSERT INTO activity_lines (key, facts, actor, actor_id, person_id, at)
  SELECT 'code.seen', jsonb_build_object('number', turn), 'operator', (SELECT person_id FROM accounts WHERE role = 'operator'),
    id, sent_at + turn * interval '1 second' FROM served WHERE turn % 100 = 0;
  INSERT INTO activity_lines (key, actor, actor_id, person_id, at)
  SELECT 'membership.paused', 'member', id, id, paid_at + turn * interval '1 second'
  FROM served WHERE turn % 10 = 0 AND turn % 100 > 0`;

export const addHistory = (extent: Extent): string =>
  [
    addMembers(extent),
    addSubscriptions(extent),
    addMonthsPaid(),
    addCards(),
    ADD_SPENDING,
    addGifts(extent),
    ADD_MAIL_AND_ACTIVITY,
  ].join(';');
