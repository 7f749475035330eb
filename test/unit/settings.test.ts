import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { parseEnvFile, type Environment } from '../../src/config/environment.js';
import { SettingsError } from '../../src/config/settings-error.js';
import { Settings } from '../../src/config/settings.js';

function faults(env: Environment, required?: string[]) {
  try {
    new Settings(env, required);
    return [];
  } catch (error) {
    if (error instanceof SettingsError) return error.faults;
    throw error;
  }
}
const names = (env: Environment) => faults(env).map((fault) => fault.split(' ')[0]);

describe('settings', () => {
  it('need nothing for a local run', () => {
    expect(new Settings({ PORT: '' })).toMatchObject({
      host: '127.0.0.1',
      publicUrl: 'http://localhost:3000',
    });
  });

  it('name each bad value with what was expected, and never quote it', () => {
    expect(faults({ PORT: 'eighty', DATABASE_URL: 'mysql://club:hunter2@db/club' }, ['SMTP_URL'])).toEqual([
      'PORT is not valid: expected a whole number from 1 to 65535.',
      'DATABASE_URL is not valid: expected a URL that starts with postgres:// or postgresql://.',
      'SMTP_URL is not set: expected a URL that starts with smtp:// or smtps://.',
    ]);
  });

  it.each([
    ['PUBLIC_URL', 'https://club.test/path'],
    ['TRUST_PROXY', 'true'],
    ['MAIL_FROM', 'a@club.test, b@club.test'],
    ['COUNTDOWN_TO', '03/04/2027'],
    ['LEGAL_UPDATED_ON', '2027-02-30'],
    ['CUSTOMER_PORTAL_URL', 'javascript:alert(1)'],
    ['MAIL_RATE', '0'],
  ])('refuse %s=%s', (name, value) => {
    expect(names({ [name]: value })).toEqual([name]);
  });

  it('read a time without an offset as Portland’s', () => {
    expect(new Settings({ COUNTDOWN_TO: '2027-07-04T09:00' }).countdownTo?.toISOString()).toBe(
      '2027-07-04T16:00:00.000Z',
    );
  });
});

describe('in production', () => {
  const live = {
    NODE_ENV: 'production',
    PUBLIC_URL: 'https://club.test',
    DATABASE_URL: 'postgres://db/club',
    REDIS_URL: 'redis://cache',
    SMTP_URL: 'smtps://mail.club.test',
    SESSION_SECRET: '9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822c',
    MAIL_FROM: 'Cart & Table <hello@club.test>',
    SUPPORT_EMAIL: 'help@club.test',
    OPERATOR_EMAIL: 'desk@club.test',
    POSTAL_ADDRESS: 'PO Box 1, Portland, OR 97207',
  };

  it('a full set passes', () => {
    expect(faults(live)).toEqual([]);
  });

  it('all that is missing is named at once', () => {
    expect(names({ NODE_ENV: 'production' }).sort()).toEqual(Object.keys(live).slice(1).sort());
  });

  it.each([
    ['SESSION_SECRET', 'short'],
    ['SESSION_SECRET', 'a'.repeat(64)],
    ['SUPPORT_EMAIL', 'support@example.com'],
    ['POSTAL_ADDRESS', '123 Example Street, Portland, OR 97201'],
    ['RATE_LIMITS', 'off'],
    ['CLOCK_FILE', 'offset'],
  ])('%s=%s is refused', (name, value) => {
    expect(names({ ...live, [name]: value })).toEqual([name]);
  });
});

describe('a .env file', () => {
  const text = '# Settings\r\nPORT=4000\r\nexport POSTAL_ADDRESS = "Café Row #2"\r\n';

  it.each([
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-8', Buffer.from(text)],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('is read from %s', (_, bytes) => {
    expect(parseEnvFile(bytes, '.env')).toEqual({ PORT: '4000', POSTAL_ADDRESS: 'Café Row #2' });
  });

  it.each(['POSTAL_ADDRESS=1 Main St #200, Portland', 'SMTP_URL=smtp://club:pass#word@mail.club.test'])(
    'is not silently cut at the # in %s',
    (line) => {
      expect(() => parseEnvFile(Buffer.from(line), '.env')).toThrow(
        'put quotes around a value that holds a #',
      );
      expect(parseEnvFile(Buffer.from('PORT=4000 # a comment on #2'), '.env')).toEqual({ PORT: '4000' });
    },
  );

  it('has a line that can’t be read pointed out', () => {
    expect(() => parseEnvFile(Buffer.from('HOST=::\nPORT 4000'), '.env')).toThrow(
      '.env, line 2: expected NAME=value.',
    );
  });
});

describe('every setting that the code reads', () => {
  const read = new Set<string>();
  new Settings(new Proxy({}, { get: (_, name) => void read.add(String(name)) }));
  const example = readFileSync('.env.example', 'utf8').replace(/^# (?=[A-Z_]+=)/gm, '');
  const listed = parseEnvFile(Buffer.from(example), '.env.example');

  it('is in .env.example, which lists no others but those of the compose file', () => {
    expect(Object.keys(listed).sort()).toEqual([...read, 'POSTGRES_PASSWORD', 'REDIS_PASSWORD'].sort());
  });

  it('has an example there that is valid, but does not pass for production', () => {
    expect(names({ ...listed, NODE_ENV: '' })).toEqual([]);
    expect(names(listed)).toEqual([
      'SESSION_SECRET',
      'MAIL_FROM',
      'SUPPORT_EMAIL',
      'OPERATOR_EMAIL',
      'POSTAL_ADDRESS',
    ]);
  });

  it('is in the manual', () => {
    const manual = readFileSync('docs/configuration.md', 'utf8');
    expect([...read].filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
  });
});
