import { addHistory, type Extent } from './history.js';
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

/**
 * Of the people, one in ten has applied and the rest have joined the waitlist, from 40 sources or through a friend. Each
 * has had a mail, one in five has an account, and one in twenty has a line under Activity. The first tenth were invited,
 * and half of those are members, with the history of so many `months`. Gives the id of a partner who has a counter.
 */
export async function seedClub(
  site: Site,
  operator: Headers,
  { size: subscribers, months }: Extent,
): Promise<string> {
  const partners = await publishPartners(site, operator);
  await stock(site, operator, partners.slice(0, 3), subscribers / 20);
  await site.sql(`
    ${addPeople(subscribers)};

    INSERT INTO subscribers (kind, status, place, name, email, zip, preferred_plan, marketing_consent, created_at, link_sent_at, person_id, invited_at, source)
    SELECT 'waitlist', CASE WHEN n % 7 = 0 THEN 'unconfirmed' WHEN n <= ${subscribers} / 10 THEN 'invited' ELSE 'confirmed' END,
      CASE WHEN n % 7 > 0 THEN n END, name, email, zip, ('{monthly,quarterly,semi-annual}'::text[])[1 + n % 3], n % 11 < 7, at, now(), id,
      CASE WHEN n % 7 > 0 AND n <= ${subscribers} / 10 THEN at END,
      CASE WHEN n % 20 = 7 THEN 'friend' WHEN n % 3 = 0 THEN 'flyer-' || n / 3 % 39 ELSE '' END
    FROM seeded WHERE n % 10 > 0;

    UPDATE subscribers SET referrer_id = friend.id FROM subscribers AS friend
    WHERE subscribers.source = 'friend' AND friend.place = subscribers.place / 50;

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

    INSERT INTO do_not_mail (digest, reason, email, source, listed_at)
    SELECT id, CASE WHEN n % 5 = 0 THEN 'bounce' ELSE 'unsubscribed' END, email, 'smtp', at FROM seeded WHERE n % 97 = 0;

    INSERT INTO accounts (person_id, email, created_at) SELECT id, email, at FROM seeded WHERE n % 5 = 1;

    INSERT INTO activity_lines (key, actor, subject, person_id, at)
    SELECT 'application.declined', 'operator', name || ' Kitchen', id, at FROM seeded WHERE n % 20 = 0;

    ${addHistory({ size: subscribers, months })}`);
  return partners[0] ?? '';
}

/** Uploads a sheet of so many members, and gives the path of its preview. */
export async function draftMove(site: Site, operator: Headers, count: number): Promise<string> {
  const lines = Array.from({ length: count }, (_, n) => `diner${n}@example.com,Diner ${n},Quarterly,2,$57`);
  const file = new File([['Email,Name,Plan,Months left,Last paid', ...lines].join('\n')], 'members.csv');
  const draft = await site.upload('/admin/imports/members', { file }, operator);
  return ((await draft.json()) as { location: string }).location;
}
