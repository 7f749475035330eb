// The product's four queries for a wallet, with plain `pg`. It decrypts, signs and sorts as the product does.
import { createHmac } from 'node:crypto';
import pg from 'pg';
import { decryptWith, deriveKey } from '../../../../../../src/database/cipher.js';
import { pictureOf } from '../../../../../../src/partners/photos/photo-urls.js';
import type { PartnerDetails } from '../../../../../../src/partners/partners.service.js';
import type { RevealedCode } from '../../../../../../src/partners/stock/stock.service.js';
import type { PhotoFacts } from '../../../../../../src/pictures/photo-facts.js';
import type { SentCard } from '../../../../../../src/shipments/cards/cards.service.js';
import { describeCard } from '../../../../../../src/shipments/cards/described-card.js';
import { walletOf } from '../../../../../../src/shipments/cards/wallet.js';
import { spentOn } from '../../../../../../src/shipments/redemptions/balances.js';
import type { PageProps } from '../../../../../../views/pages/index.js';

type Partner = PartnerDetails & { photoFacts: PhotoFacts };

const { DATABASE_URL, SESSION_SECRET = '' } = process.env;

// As many connections as the product's pool has by default.
const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 9 });

const rows = async <Row extends object>(sql: string, ...values: unknown[]): Promise<Row[]> =>
  (await pool.query<Row>(sql, values)).rows;

let dataKey: Buffer | undefined;

async function openDataKey(): Promise<Buffer> {
  const [stored] = await rows<{ wrapped: string }>('SELECT wrapped[1] AS wrapped FROM data_key');
  const key = decryptWith(deriveKey(SESSION_SECRET, 'data key'), stored?.wrapped ?? '');
  return deriveKey(key ?? '', 'encryption');
}

function pathOf({ id, linkVersion }: SentCard): string {
  const claims = `${id}.${linkVersion}.0`;
  const signature = createHmac('sha256', SESSION_SECRET).update(`link:card:${claims}`).digest('base64url');
  return `/cards/card?token=${claims}.${signature}`;
}

export async function walletFor(sessionId: string): Promise<PageProps<'cards/wallet'>> {
  const key = (dataKey ??= await openDataKey());
  const [viewer] = await rows<{ person_id: string }>(
    `SELECT sess, expire, accounts.id, person_id, email, role FROM sessions JOIN accounts
       ON accounts.id = (sess ->> 'accountId')::uuid AND password_version = (sess ->> 'passwordVersion')::int
     WHERE expire > now() AND sid = $1`,
    sessionId,
  );
  const held = await rows<SentCard>(
    `SELECT cards.id, link_version AS "linkVersion", used_at AS "usedAt", given_at AS "givenAt",
       replaced_at AS "replacedAt", noted_cents AS "notedCents", ${spentOn('cards.id')} AS "spentCents", month
     FROM cards JOIN packages ON packages.id = package_id WHERE person_id = $1`,
    viewer?.person_id,
  );
  const codes = await rows<RevealedCode>(
    `SELECT id, partner_id AS "partnerId", number, value_cents AS "valueCents", code, pin, link,
       to_char(expires_on, 'YYYY-MM-DD') AS "expiresOn",
       (SELECT made_by_club FROM code_batches WHERE code_batches.id = batch_id) AS "madeByClub"
     FROM card_codes WHERE id = ANY($1) ORDER BY number`,
    held.map(({ id }) => id),
  );
  const partners = await rows<Partner>(
    `SELECT id, name, category, address, neighborhood, state, photo AS "photoFacts", counter_since IS NOT NULL AS "hasCounter"
     FROM partners WHERE id = ANY($1)`,
    [...new Set(codes.map((code) => code.partnerId))],
  );

  const today = new Date().toISOString().slice(0, 10);
  const cards = codes.flatMap((code) => {
    const card = held.find(({ id }) => id === code.id);
    const partner = partners.find(({ id }) => id === code.partnerId);
    const secrets = {
      code: decryptWith(key, code.code) ?? '',
      pin: decryptWith(key, code.pin ?? '') ?? null,
    };
    return card && partner ? describeCard(card, { ...code, ...secrets }, partner, today) : [];
  });
  return walletOf(cards, {
    today,
    pathOf,
    pictureOf: (partner) => pictureOf(partner.id, (partner as Partner).photoFacts),
  });
}
