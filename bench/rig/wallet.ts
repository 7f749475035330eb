import { publishPartners, stock } from './partners.js';
import type { Headers, Site } from './site.js';

/** A year of packages, each with a card from three of the twelve partners. */
const SEND_A_YEAR = `
  CREATE TEMPORARY TABLE months AS
    SELECT n, to_char(now() - n * interval '1 month', 'YYYY-MM') AS month, gen_random_uuid() AS package_id
    FROM generate_series(1, 12) AS n;
  INSERT INTO shipments (month) SELECT month FROM months;
  INSERT INTO packages (id, month, person_id, created_at)
    SELECT package_id, month, person_id, now() FROM months, accounts WHERE role = 'member';
  UPDATE card_codes SET sent_at = now();
  INSERT INTO cards (id, package_id) SELECT id, package_id
    FROM (SELECT id, 1 + (row_number() OVER (ORDER BY number, partner_id) - 1) / 3 AS n FROM card_codes) AS codes
    JOIN months USING (n);
  ANALYZE`;

/** Publishes the partners, and signs in a member who holds 36 of their cards. Gives the member's header. */
export async function fillWallet(site: Site, signedIn?: Headers): Promise<Headers> {
  const operator = signedIn ?? (await site.signIn('operator'));
  await stock(site, operator, await publishPartners(site, operator), 3);
  const member = await site.signIn('member');
  await site.sql(SEND_A_YEAR);
  return member;
}
