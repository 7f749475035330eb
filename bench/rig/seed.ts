import type { Site } from './site.js';

/** One of 4,096 pronounceable words, so that searches meet as many different trigrams as real names have. */
const word = (salt: string): string =>
  [0, 4, 8]
    .map(
      (shift) =>
        `('{ba,ce,di,fo,gu,ha,je,ki,lo,mu,na,pe,ri,so,tu,ve}'::text[])[1 + (hashtext(n || '${salt}') >> ${shift} & 15)]`,
    )
    .join(' || ');

/** People numbered from 1, who came one after another in the last 90 days. */
const people = (count: number): string => `
  SELECT n, initcap(first || ' ' || last) AS name, first || '.' || last || n || '@example.com' AS email,
    (97201 + n % 36)::text AS zip, now() - interval '90 days' * (1 - n / ${count}.0) AS at
  FROM (SELECT n, ${word('first')} AS first, ${word('last')} AS last FROM generate_series(1, ${count}) AS n) AS words`;

/** A waitlist of people who have all confirmed, and all take news. */
export async function seedReaders(site: Site, count: number): Promise<void> {
  await site.sql(`
    INSERT INTO subscribers (kind, status, place, name, email, zip, preferred_plan, marketing_consent)
    SELECT 'waitlist', 'confirmed', n, name, email, zip, 'monthly', true FROM (${people(count)}) AS people;
    ANALYZE`);
}

/** Of the subscribers, one in ten is an application. Each has had a mail, and one in five has an account. */
export async function seedClub(site: Site, subscribers: number): Promise<void> {
  await site.sql(`
    CREATE TEMPORARY TABLE people AS ${people(subscribers)};

    INSERT INTO subscribers (kind, status, place, name, email, zip, preferred_plan, marketing_consent, created_at, link_sent_at)
    SELECT 'waitlist', CASE WHEN n % 7 = 0 THEN 'unconfirmed' WHEN n < ${subscribers} / 20 THEN 'invited' ELSE 'confirmed' END,
      CASE WHEN n % 7 > 0 THEN n END, name, email, zip, ('{monthly,quarterly,semi-annual}'::text[])[1 + n % 3], n % 11 < 7, at, now()
    FROM people WHERE n % 10 > 0;

    INSERT INTO subscribers (kind, status, name, email, zip, preferred_plan, marketing_consent, created_at, fingerprint, metadata)
    SELECT 'application', ('{waiting,approved,declined,declined,declined,declined,held}'::text[])[1 + n % 7],
      name, email, zip, 'RESTAURANT: ' || name, false, at, n,
      jsonb_build_object('restaurant_name', name || ' Kitchen', 'phone', '', 'website', '',
        'full_address', n || ' SE Example St, Portland, OR ' || zip, 'about', repeat('Made by hand. ', 15))
    FROM people WHERE n % 10 = 0;

    INSERT INTO outbox (id, kind, priority, recipient, about_id, props, message_id, state, created_at, finished_at)
    SELECT gen_random_uuid(), CASE kind WHEN 'waitlist' THEN 'waitlist-confirmation' ELSE 'application-received' END,
      2, email, id, '{}', id, 'sent', created_at, now()
    FROM subscribers ORDER BY created_at;

    INSERT INTO accounts (email, created_at) SELECT email, at FROM people WHERE n % 5 = 1`);
  // What autovacuum would have done over those 90 days.
  await site.sql('VACUUM ANALYZE');
}
