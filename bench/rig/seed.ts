import { publishPartners, stock } from './partners.js';
import type { Headers, Site } from './site.js';

/** One of 4,096 pronounceable words, so that searches meet as many different trigrams as real names have. */
const word = (salt: string): string =>
  [0, 4, 8]
    .map(
      (shift) =>
        `('{ba,ce,di,fo,gu,ha,je,ki,lo,mu,na,pe,ri,so,tu,ve}'::text[])[1 + (hashtext(n || '${salt}') >> ${shift} & 15)]`,
    )
    .join(' || ');

/** People numbered from 1, who came one after another in the last 90 days. */
const generated = (count: number): string => `
  SELECT gen_random_uuid() AS id, n, initcap(first || ' ' || last) AS name, first || '.' || last || n || '@example.com' AS email,
    (97201 + n % 36)::text AS zip, now() - interval '90 days' * (1 - n / ${count}.0) AS at
  FROM (SELECT n, ${word('first')} AS first, ${word('last')} AS last FROM generate_series(1, ${count}) AS n) AS words`;

/** Leaves them in the table `seeded` too, for the statements that follow. */
const addPeople = (count: number): string => `
  CREATE TEMPORARY TABLE seeded AS ${generated(count)};
  INSERT INTO people (id, email, name, keywords, created_at) SELECT id, email, name, name || ' ' || zip, at FROM seeded`;

/** A waitlist of people who have all confirmed, and all take news. */
export async function seedReaders(site: Site, count: number): Promise<void> {
  await site.sql(`
    ${addPeople(count)};
    INSERT INTO subscribers (kind, status, place, person_id, name, email, zip, preferred_plan, marketing_consent)
    SELECT 'waitlist', 'confirmed', n, id, name, email, zip, 'monthly', true FROM seeded;
    ANALYZE`);
}

const FIRST_MONTH = `to_char(at AT TIME ZONE 'America/Los_Angeles', 'YYYY-MM')`;

/** Members since they came, who have no paid month yet. */
export async function seedMembers(site: Site, count: number): Promise<void> {
  await site.sql(`
    ${addPeople(count)};
    INSERT INTO memberships (person_id, since, first_month, welcomed)
    SELECT id, at, ${FIRST_MONTH}, true FROM seeded`);
}

/** The first tenth of the line were invited. Half of them paid by card and have had two packages, and a few have left. */
const addMembers = (people: number): string => `
  CREATE TEMPORARY TABLE members AS SELECT * FROM seeded WHERE n <= ${people} / 10 AND n % 2 = 1;
  UPDATE subscribers SET status = 'admitted' WHERE kind = 'waitlist' AND person_id IN (SELECT id FROM members);
  INSERT INTO memberships (id, person_id, since, first_month, welcomed, paused_at)
  SELECT id, id, at, ${FIRST_MONTH}, true, CASE WHEN n % 50 = 1 THEN at END FROM members;
  INSERT INTO stripe_customers (id, membership_id, livemode) SELECT 'cus_' || n, id, true FROM members;
  INSERT INTO stripe_subscriptions (id, customer_id, state, plan_id, cents, months, started_at, renews_at)
  SELECT 'sub_' || n, 'cus_' || n, CASE WHEN n % 14 = 5 THEN 'ended' WHEN n % 50 = 3 THEN 'failing' ELSE 'active' END,
    'quarterly', 5700, 3, at, CASE WHEN n % 14 <> 5 THEN now() + interval '20 days' END FROM members;
  INSERT INTO ledger (membership_id, source, kind, months, cents, at)
  SELECT id, 'in_' || n, 'payment', CASE WHEN n % 14 = 5 THEN 2 ELSE 3 END, 5700, at FROM members;

  INSERT INTO shipments (month, approved_at, started_at)
  SELECT to_char(now() - ago * interval '1 month', 'YYYY-MM'), now(), now() FROM generate_series(1, 2) AS ago;
  INSERT INTO packages (id, month, person_id, created_at) SELECT gen_random_uuid(), month, id, at FROM members, shipments;
  INSERT INTO ledger (membership_id, source, kind, months, at)
  SELECT person_id, 'package:' || id, 'package', -1, created_at FROM packages`;

/** Each package had a card from each partner that has codes, and next month's shipment is from the same three. */
const ADD_CARDS = `
  INSERT INTO shipments (month) VALUES (to_char(now() + interval '1 month', 'YYYY-MM'));
  INSERT INTO shipment_partners (month, partner_id) SELECT DISTINCT month, partner_id FROM shipments, code_batches;
  UPDATE card_codes SET sent_at = now() WHERE number <= (SELECT count(*) FROM packages);
  INSERT INTO cards (id, package_id) SELECT card_codes.id, packed.id
  FROM card_codes JOIN (SELECT id, row_number() OVER (ORDER BY month) AS number FROM packages) AS packed USING (number)`;

/**
 * Of the people, one in ten has applied and the rest have joined the waitlist. Each has had a mail, one in five has an
 * account, one in twenty is a member, and one in twenty has a line under Activity. Three of twelve partners
 * have given enough codes for the members' two packages and their next. Gives one of those partners' ids.
 */
export async function seedClub(site: Site, operator: Headers, subscribers: number): Promise<string> {
  const partners = (await publishPartners(site, operator)).slice(0, 3);
  await stock(site, operator, partners, (subscribers / 20) * 3);
  await site.sql(`
    ${addPeople(subscribers)};

    INSERT INTO subscribers (kind, status, place, name, email, zip, preferred_plan, marketing_consent, created_at, link_sent_at, person_id, invited_at)
    SELECT 'waitlist', CASE WHEN n % 7 = 0 THEN 'unconfirmed' WHEN n <= ${subscribers} / 10 THEN 'invited' ELSE 'confirmed' END,
      CASE WHEN n % 7 > 0 THEN n END, name, email, zip, ('{monthly,quarterly,semi-annual}'::text[])[1 + n % 3], n % 11 < 7, at, now(), id,
      CASE WHEN n % 7 > 0 AND n <= ${subscribers} / 10 THEN at END
    FROM seeded WHERE n % 10 > 0;

    INSERT INTO subscribers (kind, status, name, email, zip, preferred_plan, marketing_consent, created_at, fingerprint, metadata, person_id)
    SELECT 'application', ('{waiting,approved,declined,declined,declined,declined,held}'::text[])[1 + n % 7],
      name, email, zip, 'RESTAURANT: ' || name, false, at, n,
      jsonb_build_object('restaurant_name', name || ' Kitchen', 'phone', '', 'website', '',
        'full_address', n || ' SE Example St, Portland, OR ' || zip, 'about', repeat('Made by hand. ', 15)), id
    FROM seeded WHERE n % 10 = 0;

    INSERT INTO outbox (id, kind, priority, recipient, about_id, props, message_id, state, created_at, finished_at, person_id)
    SELECT gen_random_uuid(), CASE kind WHEN 'waitlist' THEN 'waitlist-confirmation' ELSE 'application-received' END,
      2, email, id, '{}', id, 'sent', created_at, now(), person_id
    FROM subscribers ORDER BY created_at;

    INSERT INTO accounts (person_id, email, created_at) SELECT id, email, at FROM seeded WHERE n % 5 = 1;

    INSERT INTO activity_lines (key, actor, subject, person_id, at)
    SELECT 'application.declined', 'operator', name || ' Kitchen', id, at FROM seeded WHERE n % 20 = 0;

    ${addMembers(subscribers)};
    ${ADD_CARDS}`);
  // What autovacuum would have done over those 90 days.
  await site.sql('VACUUM ANALYZE');
  return partners[0] ?? '';
}
