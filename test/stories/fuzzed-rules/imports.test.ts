import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { importFields, type ImportField } from '../../../src/club/import-fields.js';
import { readYesOrNo, readZip } from '../../../src/imports/cells.js';
import { TableError } from '../../../src/tables/table.js';
import { isEmailAddress } from '../../../src/web/forms/email-address.js';
import { damaged, textOf } from '../../support/fuzz.js';
import { csvOf, readList } from '../../support/read-list.js';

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

  /** A refusal that is written for the operator is a fair answer. Any other error fails the test. */
  const read = (rows: string[][], answers = {}) =>
    readList(csvOf(rows).replaceAll('\0', ''), answers).catch((error: unknown) => {
      if (!(error instanceof TableError)) throw error;
    });

  it('has each row refused with a reason, or read into what Postgres can store', async () => {
    const fields = Object.keys(usual);
    const answers = Object.fromEntries(fields.map((field, at) => [`column${at + 1}`, field]));
    await fc.assert(
      fc.asyncProperty(row, async (cells) => {
        const list = await read([fields, cells], { ...answers, headings: '1' });
        // JSON writes a NUL and a lone surrogate as escapes.
        expect(JSON.stringify(list ?? '')).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
        for (const { listed, rank } of list?.good ?? []) {
          expect(isEmailAddress(listed.email)).toBe(true);
          expect(Number.isSafeInteger(rank)).toBe(true);
        }
      }),
    );
  });

  it('under any headings and answers, is settled only with one column of addresses', async () => {
    const heading = fc.oneof(fc.constantFrom(...Object.values(importFields)), debris);
    const shuffled = row.chain((cells) => fc.shuffledSubarray(cells));
    const answers = fc.dictionary(
      fc.constantFrom('sheet', 'headings', 'everyone', 'dateOrder', 'column1', 'column2', 'column2:yes'),
      fc.constantFrom('0', '2', 'email', 'status', 'billing', 'ignore', 'bounced', 'constructor'),
      { maxKeys: 2 },
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(heading),
        fc.array(shuffled, { maxLength: 4 }),
        answers,
        async (headings, rows, said) => {
          const list = await read([headings, ...rows], said);
          if (list?.settled) expect(list.layout.columns.filter((field) => field === 'email')).toHaveLength(1);
        },
      ),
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
