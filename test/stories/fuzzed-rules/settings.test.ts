import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { parseEnvFile } from '../../../src/config/environment.js';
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

it('a HOST that no URL can hold is refused by name, and one with an interface works', () => {
  expect(() => new Settings({ HOST: '.1' })).toThrow('HOST is not valid');
  expect(new Settings({ HOST: 'fe80::1%eth0', PORT: '3000' }).publicUrl).toBe('http://[fe80::1]:3000');
});

it('a damaged line of a .env file is read, or is refused by its number', () => {
  const line = fc.constantFrom('PORT=3000', 'MAIL_FROM="Club <a@club.example>" # Ours', '# A comment');
  fc.assert(
    fc.property(damaged(line, textOf('=', '"', "'", '#', ' ', '\t', ':', 'é')), (text) => {
      fc.pre(!/[\r\n]/.test(text));
      let values;
      try {
        values = parseEnvFile(Buffer.from(`FIRST=1\n${text}\nLAST=2`), '.env');
      } catch (error) {
        if (!(error instanceof SettingsError)) throw error;
        expect(error.faults).toEqual([expect.stringMatching(/^\.env, line 2: /)]);
        return;
      }
      const isSetting = !/^(#|$)/.test(text.trim());
      expect(values).toMatchObject({ FIRST: '1', LAST: '2' });
      expect(Object.keys(values)).toHaveLength(isSetting ? 3 : 2);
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
