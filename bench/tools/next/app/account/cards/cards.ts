// The product's four queries for a wallet, with plain `pg`. It decrypts and signs as the product does.
import { createHmac } from 'node:crypto';
import pg from 'pg';
import { monthAndYear } from '../../../../../../src/club/shipment-dates.js';
import { decryptWith, deriveKey } from '../../../../../../src/database/cipher.js';
import { pictureOf } from '../../../../../../src/partners/photos/photo-urls.js';
import type { PhotoFacts } from '../../../../../../src/pictures/photo-facts.js';
import type { PageProps } from '../../../../../../views/pages/index.js';

type WalletCard = PageProps<'cards/wallet'>['cards'][number];

interface Code {
  id: string;
  partner_id: string;
  value_cents: number;
  code: string;
  pin: string;
}

type Partner = Pick<WalletCard, 'name' | 'category'> & { id: string; photo: PhotoFacts };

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

function pathOf(cardId: string): string {
  const claims = `${cardId}.0.0`;
  const signature = createHmac('sha256', SESSION_SECRET).update(`link:card:${claims}`).digest('base64url');
  return `/cards/card?token=${claims}.${signature}`;
}

export async function cardsOf(sessionId: string): Promise<WalletCard[]> {
  const key = (dataKey ??= await openDataKey());
  const [viewer] = await rows<{ person_id: string }>(
    `SELECT sess, expire, accounts.id, person_id, email, role FROM sessions JOIN accounts
       ON accounts.id = (sess ->> 'accountId')::uuid AND password_version = (sess ->> 'passwordVersion')::int
     WHERE expire > now() AND sid = $1`,
    sessionId,
  );
  const held = await rows<{ id: string; month: string }>(
    `SELECT cards.*, person_id, month, mail_problem FROM cards JOIN packages ON packages.id = package_id
     WHERE person_id = $1`,
    viewer?.person_id,
  );
  const codes = await rows<Code>(
    `SELECT id, partner_id, number, value_cents, expires_on, code, pin, link FROM card_codes
     WHERE id = ANY($1) ORDER BY number`,
    held.map(({ id }) => id),
  );
  const partnerIds = [...new Set(codes.map((code) => code.partner_id))];
  const partners = await rows<Partner>('SELECT * FROM partners WHERE id = ANY($1)', partnerIds);

  return codes
    .flatMap((code) => {
      const month = held.find(({ id }) => id === code.id)?.month;
      const partner = partners.find(({ id }) => id === code.partner_id);
      return month && partner ? { code, month, partner } : [];
    })
    .sort((a, b) => b.month.localeCompare(a.month) || a.partner.name.localeCompare(b.partner.name))
    .map(({ code, month, partner }) => ({
      name: partner.name,
      category: partner.category,
      valueCents: code.value_cents,
      expiresOn: null,
      code: decryptWith(key, code.code) ?? '',
      pin: decryptWith(key, code.pin) ?? '',
      picture: pictureOf(partner.id, partner.photo),
      path: pathOf(code.id),
      month: monthAndYear(month),
    }));
}
