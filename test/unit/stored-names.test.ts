// What a running club has stored, by name. Renaming any of it would strand a row, so it takes a migration.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { migrations } from '../../migrations/index.js';
import { emailKinds } from '../../views/emails/index.js';

const migrationFiles = readdirSync('migrations')
  .filter((file) => file !== 'index.ts')
  .sort();

it('every migration is listed, in order', () => {
  expect(migrations.map(({ name }) => name.slice(-13))).toEqual(
    migrationFiles.map((file) => file.slice(0, 13)),
  );
});

it('the migrations of 1.0.0 are as they were released, since no club will run them again', () => {
  const hash = createHash('sha256');
  for (const file of migrationFiles.slice(0, 28)) hash.update(readFileSync(`migrations/${file}`));
  expect(hash.digest('hex')).toBe('33ecc8b8cdc7789a732ce2331cf8c8a6e36547aae472298a382ca64d1f7b7607');
});

it('each kind of mail that 1.0.0 may have left waiting can be sent', () => {
  const kinds = `logo email-change-asked email-changed person-link application-received application-notice
    application-approved application-declined sign-up account-exists password-reset operator-invitation email-change
    email-taken password-changed second-factor-on second-factor-off recovery-codes-renewed recovery-code-used
    signed-out-everywhere operator-appointed operator-removed account-deleted test letter-news letter-invitation
    letter-partner-updates letter-general letter-test membership-invitation membership-reminder membership-welcome
    membership-pause membership-link package card-replacement wallet-link shipment-not-ready shipment-outcome
    waitlist-confirmation waitlist-welcome waitlist-reminder`;
  expect(emailKinds).toEqual(expect.arrayContaining(kinds.split(/\s+/)));
});
