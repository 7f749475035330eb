// The baseline for mail: nodemailer's pool alone. The newest letter's messages are composed before it starts.
import { createTransport } from 'nodemailer';
import pg from 'pg';
import { Settings } from '../../src/config/settings.js';
import type { Composable } from '../../src/mail/composer.service.js';
import { firstOffer } from '../../src/offer/first-offer.js';

/** Services come from the build, since their decorators need the product's own compiler settings. */
const built = <Module>(name: string): Promise<Module> =>
  import(`../../dist/src/${name}.service.js`) as Promise<Module>;

const { Composer } = await built<typeof import('../../src/mail/composer.service.js')>('mail/composer');
const { Links } = await built<typeof import('../../src/links/links.service.js')>('links/links');

const settings = new Settings(process.env);
const database = new pg.Pool({ connectionString: settings.databaseUrl });
const { rows } = await database.query<Composable>(
  `SELECT kind, recipient, mailings.props,
     about_id AS "aboutId", about_version AS "aboutVersion", message_id AS "messageId", mailing_id AS "mailingId"
   FROM outbox JOIN mailings ON mailings.id = mailing_id
   WHERE mailing_id = (SELECT id FROM letters ORDER BY created_at DESC LIMIT 1)`,
);
await database.end();

const composer = new Composer(settings, new Links(settings));
const messages = rows.map((row) => composer.compose(row, firstOffer)).values();
const pool = createTransport({ url: settings.smtpUrl, pool: true, maxConnections: settings.smtpConnections });
console.log('Ready');

// Twice as many senders as connections, so that no connection ever waits for a message.
await Promise.all(
  Array.from({ length: 2 * settings.smtpConnections }, async () => {
    for (const message of messages) await pool.sendMail(message);
  }),
);
