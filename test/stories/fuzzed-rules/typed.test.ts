import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { portlandDay } from '../../../src/club/calendar.js';
import { club } from '../../../src/club/club.js';
import { linkPurposes, type LinkPurpose } from '../../../src/club/link-purposes.js';
import { centsIn, money } from '../../../src/club/money.js';
import { unknownPlaceholder, withName } from '../../../src/club/placeholders.js';
import { Settings } from '../../../src/config/settings.js';
import { letterHtml } from '../../../src/letters/markdown.js';
import { Links } from '../../../src/links/links.service.js';
import { readDate } from '../../../src/tables/dates.js';
import { cleanEmail, isEmailAddress } from '../../../src/web/forms/email-address.js';
import { anyText, damaged, textOf } from '../../support/fuzz.js';

describe('an address', () => {
  const plain = fc.stringMatching(/^[a-z][a-z\d+_]{0,9}@[a-z]{1,9}\.(com|org)$/);
  const debris = fc.constantFrom(
    ...Array.from('<>"\'’@.,; \n\0\u200B\u200D\u00AD\u0301\u030Cİßǰ＠。™ж'),
    ...['mailto:', 'xn--', 'J', 'e', '\uD800', ''],
  );

  it('that is taken is one mailbox, and stays the same when it is typed again', () => {
    fc.assert(
      fc.property(damaged(damaged(damaged(plain, debris), debris), debris), (typed) => {
        const address = cleanEmail(typed);
        if (!isEmailAddress(address)) return;
        expect(address).toMatch(/^[^\s\p{Cc}@<>,;"]+@[^\s\p{Cc}@<>,;"]+$/u);
        expect(cleanEmail(address)).toBe(address);
      }),
      { examples: [['e\u00AD\u0301@example.com'], ['J\u030C@example.com']] },
    );
  });

  it('is found inside what mail programs put around it', () => {
    const wrapper = fc.constantFrom(' %\n', '<%>', 'Mara Lin <%>', '"%"', 'mailto:%', '\uFEFF%\u200B');
    fc.assert(
      fc.property(fc.mixedCase(plain), wrapper, (address, around) => {
        expect(cleanEmail(around.replace('%', address))).toBe(address.toLowerCase());
      }),
    );
  });
});

describe('a signed link', () => {
  const links = new Links(new Settings({ SESSION_SECRET: 'ours' }));
  const strangers = new Links(new Settings({ SESSION_SECRET: 'theirs' }));
  const purpose = fc.constantFrom(...(Object.keys(linkPurposes) as LinkPurpose[]));
  const subject = fc.record({ id: fc.uuid(), version: fc.nat() });

  it('opens its record for its own purpose and secret alone', () => {
    fc.assert(
      fc.property(purpose, purpose, subject, (signedFor, usedFor, record) => {
        const token = links.token(signedFor, record);
        expect(links.verify(signedFor, `${token}?utm_source=mail`)).toEqual(record);
        expect(links.verify(usedFor, token)).toEqual(usedFor === signedFor ? record : undefined);
        expect(strangers.verify(signedFor, token)).toBeUndefined();
      }),
    );
  });

  it('opens nothing once it is changed', () => {
    const token = links.token('card', { id: '3f2b8c1e-9d4a-4b7e-8a15-6c0d2e9f7a41', version: 1 });
    fc.assert(
      fc.property(
        fc.oneof(damaged(fc.constant(token), textOf('0', '.', 'a', '-')), fc.anything()),
        (given) => {
          fc.pre(!(typeof given === 'string' && given.startsWith(token)));
          expect(links.verify('card', given)).toBeUndefined();
        },
      ),
    );
  });
});

describe('a date', () => {
  const instant = fc
    .integer({ min: Date.UTC(1971, 0) / 60_000, max: Date.UTC(2068, 0) / 60_000 })
    .map((minutes) => new Date(minutes * 60_000));
  const inPortland = (locale: string, dateStyle: 'short' | 'medium' | 'full') =>
    new Intl.DateTimeFormat(locale, { dateStyle, timeStyle: 'short', timeZone: club.timeZone });
  const style = fc.constantFrom(
    ...(['short', 'medium', 'full'] as const).flatMap((length) => [
      { writer: inPortland('en-US', length), order: 'month-first' as const },
      { writer: inPortland('en-GB', length), order: 'day-first' as const },
    ]),
  );

  it('is read back as it was written, in America or Britain', () => {
    fc.assert(
      fc.property(instant, style, (date, { writer, order }) => {
        expect(readDate(date.toISOString(), order)).toEqual(date);
        // Compared as text, since one hour each autumn comes twice.
        expect(writer.format(readDate(writer.format(date), order) ?? 0)).toBe(writer.format(date));
      }),
    );
  });

  it('with any offset is within a day of what it says, or is refused', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[+-]\d\d?:?\d\d$/), (offset) => {
        const date = readDate(`2026-06-15 12:00 ${offset}`, 'month-first');
        if (date) expect(Math.abs(date.getTime() - Date.UTC(2026, 5, 15, 12))).toBeLessThan(86_400_000);
      }),
    );
  });

  it('that is damaged is refused, or is a day in Portland', () => {
    const written = fc.tuple(instant, style).map(([date, { writer }]) => writer.format(date));
    const debris = textOf('0', '9', '9999', '/', '-', '.', ':', ' ', 'pm', 'T', '+', '１');
    fc.assert(
      fc.property(fc.oneof(damaged(written, debris), debris), style, (cell, { order }) => {
        const date = readDate(cell, order);
        if (date) expect(portlandDay(date).date).toMatch(/^\d{4}-\d\d-\d\d$/);
      }),
      { examples: [['12/31/9999 11:59 pm', { writer: inPortland('en-US', 'short'), order: 'month-first' }]] },
    );
  });
});

describe('an amount', () => {
  it('is read back as the site writes it', () => {
    fc.assert(fc.property(fc.nat(99_999_999), (cents) => expect(centsIn(money(cents))).toBe(cents)));
  });

  it('is never made by running dollars and cents together', () => {
    const between = fc.constantFrom(' ', '$', ' dollars ', 'USD', '.', ',', '. ');
    fc.assert(
      fc.property(fc.nat(999), between, fc.integer({ min: 10, max: 99 }), (dollars, gap, cents) => {
        expect([undefined, dollars * 100 + cents]).toContain(centsIn(`${dollars}${gap}${cents}`));
      }),
    );
  });

  it('is whole cents or nothing, whatever is typed', () => {
    fc.assert(
      fc.property(textOf('1', '0', '250', ',', '.', '$', '-', 'e', ' '), (typed) => {
        expect(String(centsIn(typed))).toMatch(/^(\d{1,8}|undefined)$/);
      }),
    );
  });
});

describe('a letter', () => {
  const body = textOf(
    '{{name}}',
    '{{ Name }}',
    '{{',
    '}}',
    '{',
    'name',
    '\n',
    ' ',
    '*',
    '<b>',
    '[a](',
    ')',
    'Hi. ',
  );

  it('that is accepted has no placeholder left in it for the reader, and no HTML of its own', () => {
    fc.assert(
      fc.property(body, (text) => {
        const html = withName(letterHtml(text, 'https://club.example'), 'Mara');
        expect(html).not.toContain('<b>');
        if (!unknownPlaceholder(text)) expect(html).not.toMatch(/\{\{[^{}]*name/i);
      }),
      { examples: [['{{\nname}}']] },
    );
  });

  it('takes any name exactly', () => {
    fc.assert(
      fc.property(fc.oneof(anyText, textOf('$&', '$1', '{{name}}')).filter(Boolean), (name) => {
        expect(withName('Dear {{name}}, hello', name)).toBe(`Dear ${name}, hello`);
      }),
    );
  });
});
