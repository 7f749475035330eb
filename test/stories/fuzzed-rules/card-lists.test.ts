import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { isSettled, openQuestions } from '../../../src/club/table-preview.js';
import { readCodes } from '../../../src/partners/stock/read-codes.js';
import { answersIn, answersInFlags } from '../../../src/tables/answers.js';
import { TableError } from '../../../src/tables/read-table.js';
import { anyText, damaged, textOf } from '../../support/fuzz.js';
import { workbook } from '../../support/workbook.js';

const terms = { valueCents: 1200, today: '2026-01-01' };
const oneOf = fc.constantFrom;

const codeFormats = [
  /^60357[1-9]\d{10}$/,
  /^[A-Z]{2}-\d{5}$/,
  /^[2-9][A-HJ-NP-W2-9]{3}-[A-HJ-NP-W2-9]{4}$/,
  /^00\d{10}$/,
];
const knownCards = oneOf(...codeFormats).chain((format) =>
  fc.uniqueArray(
    fc.record({
      code: fc.stringMatching(format),
      pin: fc.stringMatching(/^\d{4}$/),
      dollars: oneOf(10, 15, 25, 50),
      isGood: oneOf(true, true, false),
    }),
    { minLength: 1, maxLength: 6, selector: ({ code }) => code },
  ),
);
type Card = typeof knownCards extends fc.Arbitrary<(infer One)[]> ? One : never;

/** Each field's headings, with some that no reader could know. */
const headings = fc.record({
  code: oneOf('Code', 'Card Number', 'GIFT_CARD_CODE', 'Serial', 'Número', 'Token'),
  pin: oneOf('PIN', 'Security code', 'Passcode', 'SCV'),
  value: oneOf('Value', 'Current Balance', 'Amount ($)', 'Load'),
  expiry: oneOf('Expires', 'Valid till', 'Ends'),
  status: oneOf('Status', 'Stage'),
  ignore: oneOf('Order ID', 'Reference', 'Account Number'),
});
type Field = keyof (typeof headings extends fc.Arbitrary<infer One> ? One : never);

const spellings = fc.record({
  amount: oneOf('$#', '#.00', '#', '#,00'),
  expiry: oneOf('12/31/2027', '2027-12-31', '2027-12-31T00:00:00Z', 'Dec 2027', '12/27', '31.12.2027'),
  spent: oneOf('Redeemed', 'VOID', 'Charged back'),
});
const titles = oneOf([], ['Gift cards'], ['Café Olé', 'Cards for January'], ['Hi Sam,', 'Here they are:']);
const signOffs = oneOf(
  [],
  ['Thanks', 'María'],
  ['TOTAL 2', '12.00', '503-555-0142'],
  ['Best', 'Dee', 'www.cafe.example'],
);

const asText = (gap: string, end: string) => (rows: string[][]) =>
  rows
    .map((cells) =>
      cells.map((cell) => (cells.length > 1 && cell.includes(gap) ? `"${cell}"` : cell)).join(gap),
    )
    .join(end);
const formats = oneOf<((rows: string[][]) => string | Buffer)[]>(
  asText('\t', '\n'),
  asText(',', '\n'),
  (rows) => Buffer.from(asText(';', '\r\n')(rows), 'latin1'),
  (rows) => Buffer.from(`\uFEFF${asText(',', '\r\n')(rows)}`),
  (rows) => Buffer.from(`\uFEFF${asText('\t', '\r\n')(rows)}`, 'utf16le'),
  (rows) => workbook({ Cards: rows }),
);

it('known cards in any shape of table give those cards, at once or after true answers, and never others', async () => {
  const fields = fc
    .subarray<Field>(['pin', 'value', 'expiry', 'status', 'ignore'])
    .chain((some) => fc.shuffledSubarray<Field>(['code', ...some], { minLength: some.length + 1 }));
  const shapes = fc.record({
    fields,
    headings,
    hasHeadings: oneOf(true, true, false),
    spellings,
    titles,
    signOffs,
    formats,
  });
  await fc.assert(
    fc.asyncProperty(knownCards, shapes, async (cards, shape) => {
      const { amount, expiry, spent } = shape.spellings;
      const cellsOf = ({ code, pin, dollars, isGood }: Card, at: number): Record<Field, string> => ({
        ...{ code, pin, expiry, value: amount.replace('#', String(dollars)) },
        ...{ status: isGood ? 'Active' : spent, ignore: `ORD-88213${at}077` },
      });
      const rows = [...(shape.hasHeadings ? [shape.headings] : []), ...cards.map(cellsOf)];
      const source = shape.formats([
        ...shape.titles.map((title) => [title]),
        ...rows.map((cells) => shape.fields.map((field) => cells[field])),
        ...shape.signOffs.map((line) => [line]),
      ]);
      const has = (field: Field) => shape.fields.includes(field);
      const expected = cards
        .filter(({ isGood }) => isGood || !has('status'))
        .map(({ code, pin, dollars }) => ({
          code,
          pin: has('pin') ? pin : undefined,
          valueCents: has('value') ? dollars * 100 : 1200,
          expiresOn: has('expiry') ? '2027-12-31' : undefined,
        }));

      const answers: Record<string, string> = {};
      for (let round = 0; round < 5; round++) {
        const { codes, preview } = await readCodes(source, terms, answers);
        const found = codes.map(({ code, pin, valueCents, expiresOn }) => ({
          code,
          pin,
          valueCents,
          expiresOn,
        }));
        expect(expected).toEqual(expect.arrayContaining(found));
        if (isSettled(preview)) {
          expect(found).toEqual(expected);
          return;
        }
        for (const { name, samples } of openQuestions(preview)) {
          const [, column, value] = /^column(\d+)(?::(.*))?$/.exec(name) ?? [];
          const isCard = cards.some(({ code }) => samples.join().includes(code));
          if (value !== undefined) answers[name] = value === 'active' ? 'good' : 'spent';
          else if (column) answers[name] = shape.fields[Number(column) - 1] ?? 'ignore';
          else answers[name] = isCard ? 'card' : 'ignore';
        }
      }
      throw new Error('True answers did not settle the list');
    }),
  );
});

it('known cards in a mail give those cards and nothing else', async () => {
  const lines = oneOf(
    'C',
    '- C',
    'N. C',
    'C PIN P',
    'Card N: C (PIN: P)',
    'Code: C\nPIN: P\n',
    '> C pin #P',
    'C, PIN P',
  );
  await fc.assert(
    fc.asyncProperty(knownCards, lines, titles, signOffs, async (cards, line, title, signOff) => {
      const written = cards.map(({ code, pin }, at) =>
        line.replace(/\b[CPN]\b/g, (slot) => ({ C: code, P: pin })[slot] ?? String(at + 1)),
      );
      const { codes, preview } = await readCodes(
        [...title, '', ...written, '', ...signOff].join('\n'),
        terms,
      );
      const expected = cards.map(({ code, pin }) => [code, line.includes('P') ? pin : undefined]);
      const found = codes.map(({ code, pin }) => [code, pin]);
      expect(found).toEqual(
        isSettled(preview) ? expected : expected.filter(([code]) => found.flat().includes(code)),
      );
    }),
  );
});

it('any text with any answers gives only cards that can be sent, or is refused with advice', async () => {
  const debris = textOf(
    ...[
      ',',
      '\n',
      '|',
      '0',
      '9',
      '-',
      ' ',
      'E+',
      '$',
      '/',
      '=',
      '\0',
      '"',
      '*',
      'PIN ',
      'Code',
      'exp ',
      'Card: ',
      'https://a.example/1',
      'javascript:',
    ],
  );
  const whole = oneOf(
    'Code,PIN,Value,Expires,Link,Status',
    'AB-1001,0042,$12.50,12/31/2030,https://cards.example/1,Active',
    'Card 1: AB-1002 PIN 4821 $5 exp 12/30',
    'AB-1003 AB-1004',
    'PIN: 1234',
  );
  const answers = fc.dictionary(
    oneOf(
      'headings',
      'column1',
      'column2',
      'column3',
      'spaces',
      'line1',
      'line2',
      'dateOrder',
      'column6:active',
    ),
    oneOf(
      '0',
      '1',
      'code',
      'pin',
      'link',
      'value',
      'expiry',
      'status',
      'used',
      'more',
      'ignore',
      'cards',
      'card',
      '__proto__',
    ),
    { maxKeys: 3 },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(whole, damaged(whole, debris), debris), { maxLength: 5 }),
      answers,
      async (lines, given) => {
        const list = await readCodes(lines.join('\n'), terms, given).catch((error: unknown) => {
          if (!(error instanceof TableError)) throw error;
        });
        expect(JSON.stringify(list?.remembered ?? {})).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
        for (const { code, valueCents, link, expiresOn = '2030-12-31' } of list?.codes ?? []) {
          expect(code).toMatch(link ? /^\P{C}{0,100}$/u : /^\P{C}{1,100}$/u);
          expect(String(valueCents)).toMatch(/^[1-9]\d*$/);
          expect(link ?? 'https://').toMatch(/^https?:\/\//i);
          expect(expiresOn).toMatch(/^\d{4}-\d\d-\d\d$/);
        }
      },
    ),
  );
});

it('any fields or flags give answers that Postgres can store', () => {
  const name = fc.oneof(
    textOf('column', '1', ':', '=', 'sheet', '\0', '\uD800'),
    anyText.map((text) => `column1:${text}`),
  );
  fc.assert(
    fc.property(fc.dictionary(name, fc.oneof(name, fc.jsonValue())), fc.array(name), (fields, flags) => {
      const answers = [answersIn(fields), answersInFlags(flags) ?? {}].flatMap(Object.entries<string>).flat();
      for (const text of answers) expect(text).not.toMatch(/[\0\p{Cs}]/u);
    }),
  );
});
