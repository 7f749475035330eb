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

/** Of the subscribers, one in ten is an application. Each has had a mail, and one in five has an account. */
export async function seedClub(site: Site, subscribers: number): Promise<void> {
  await site.sql(`
    ${addPeople(subscribers)};

    INSERT INTO subscribers (kind, status, place, name, email, zip, preferred_plan, marketing_consent, created_at, link_sent_at, person_id)
    SELECT 'waitlist', CASE WHEN n % 7 = 0 THEN 'unconfirmed' WHEN n < ${subscribers} / 20 THEN 'invited' ELSE 'confirmed' END,
      CASE WHEN n % 7 > 0 THEN n END, name, email, zip, ('{monthly,quarterly,semi-annual}'::text[])[1 + n % 3], n % 11 < 7, at, now(), id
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

    INSERT INTO accounts (person_id, email, created_at) SELECT id, email, at FROM seeded WHERE n % 5 = 1`);
  // What autovacuum would have done over those 90 days.
  await site.sql('VACUUM ANALYZE');
}
