import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { importFields, type ImportField } from '../../../src/club/import-fields.js';
import { readYesOrNo, readZip } from '../../../src/subscribers/imports/cells.js';
import { guessLayout } from '../../../src/subscribers/imports/layout.js';
import { readRow } from '../../../src/subscribers/imports/rows.js';
import { isEmailAddress } from '../../../src/web/forms/email-address.js';
import { damaged, textOf } from '../../support/fuzz.js';

const debris = textOf('', '0', '9', ' ', '-', '.', '@', '"', '<', '\n', '\0', '\uD800', '１', 'NULL');

describe('an imported list', () => {
  const details = { restaurant_name: 'Moon Cart', phone: '5035550142', full_address: '1 Elm St' };
  const usual: Partial<Record<ImportField, string[]>> = {
    email: ['mara@example.com'],
    name: ['Mara Lin'],
    zip: ['97214', '2134'],
    plan: ['Quarterly', 'RESTAURANT: Moon Cart'],
    joinedAt: ['2025-03-01 09:30', '3/1/25'],
    news: ['yes', 'no'],
    status: ['confirmed', 'pending', 'cleaned'],
    place: ['1,204'],
    source: ['instagram'],
    consentWording: ['Send me news'],
    restaurant: [JSON.stringify(details), 'null', '{"about":[1]}'],
  };
  const cellOf = (examples: string[]) => {
    const whole = fc.constantFrom(...examples);
    return fc.oneof({ weight: 5, arbitrary: whole }, { weight: 1, arbitrary: damaged(whole, debris) });
  };
  const row = fc.tuple(...Object.values(usual).map(cellOf));

  it('has each row refused with a reason, or read into what Postgres can store', () => {
    const columns = Object.keys(usual) as ImportField[];
    const layout = { headerLine: 1, headings: columns, columns, dateOrder: 'month-first' as const };
    fc.assert(
      fc.property(row, (cells) => {
        const read = readRow({ line: 2, cells }, layout);
        // JSON writes a NUL and a lone surrogate as escapes.
        expect(JSON.stringify(read)).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
        if ('reason' in read) return;
        expect(isEmailAddress(read.listed.email)).toBe(true);
        expect(Number.isSafeInteger(read.turn)).toBe(true);
      }),
    );
  });

  it('has one column guessed for the address, and no field given two', () => {
    const heading = fc.oneof(fc.constantFrom(...Object.values(importFields)), debris);
    const shuffled = row.chain((cells) => fc.shuffledSubarray(cells));
    fc.assert(
      fc.property(fc.array(heading), fc.array(shuffled, { maxLength: 4 }), (headings, rows) => {
        const layout = guessLayout([headings, ...rows].map((cells, index) => ({ cells, line: index + 1 })));
        if (!layout) return;
        const fields = layout.columns.filter(Boolean);
        expect(fields).toContain('email');
        expect(fields).toEqual([...new Set(fields)]);
      }),
    );
  });

  it('gives a ZIP code 5 or 9 digits, or none', () => {
    fc.assert(
      fc.property(damaged(fc.stringMatching(/^\d{3,9}$/), debris), (cell) => {
        expect([0, 5, 9]).toContain((readZip(cell) ?? '').replace(/\D/g, '').length);
      }),
    );
  });

  it('never has an answer with a no in it read as consent', () => {
    const words = fc.array(fc.constantFrom('yes', 'Send me', 'I want', 'ok,', 'news', 'please'));
    const no = fc.constantFrom('no', 'NOT', 'never', 'don’t', 'nothing', 'unsubscribe');
    fc.assert(
      fc.property(words, no, words, (before, refusal, after) => {
        expect(readYesOrNo([...before, refusal, ...after].join(' '))).not.toBe(true);
      }),
    );
  });
});
