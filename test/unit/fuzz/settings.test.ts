import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { SettingsError } from '../../../src/config/settings-error.js';
import { Settings } from '../../../src/config/settings.js';
import { decryptWith, deriveKey, encryptWith } from '../../../src/database/cipher.js';
import { anyText, damaged, textOf } from '../../support/fuzz.js';

/** One setting of each format. */
const usual = {
  PORT: '3000',
  HOST: '::1',
  PUBLIC_URL: 'https://club.example',
  TRUST_PROXY: 'loopback, 10.0.0.0/8',
  DATABASE_URL: 'postgres://club:secret@/club?host=/run',
  MAIL_FROM: '"Cart & Table" <hello@club.example>',
  SUPPORT_EMAIL: 'help@club.example',
  MAIL_RATE: '0.5',
  COUNTDOWN_TO: '2026-03-15T09:00:00-07:00',
  LEGAL_UPDATED_ON: '2026-02-28',
};

it.each(Object.entries(usual))('a damaged %s is usable, or is refused by name', (name, value) => {
  const debris = textOf('0', '9', ':', '/', '@', '.', '-', ',', '[', '%', '"', '<', ' ', 'é');
  fc.assert(
    fc.property(damaged(fc.constant(value), debris), (text) => {
      let settings: Settings;
      try {
        settings = new Settings({ [name]: text });
      } catch (error) {
        if (!(error instanceof SettingsError)) throw error;
        expect(error.faults).toEqual([expect.stringMatching(`^${name} is not valid`)]);
        return;
      }
      expect([settings.port, settings.mailRate, settings.countdownTo?.getTime()]).not.toContain(NaN);
      expect(URL.canParse(settings.publicUrl)).toBe(true);
    }),
  );
});

it('an encrypted value is read back whole, and once damaged is never read as another', () => {
  const key = deriveKey('a secret', 'a test');
  fc.assert(fc.property(anyText, (text) => expect(decryptWith(key, encryptWith(key, text))).toBe(text)));
  fc.assert(
    fc.property(damaged(fc.constant(encryptWith(key, 'KMWC-4471')), textOf('A', '.', '=', '-')), (stored) => {
      expect([undefined, 'KMWC-4471']).toContain(decryptWith(key, stored));
    }),
  );
});
