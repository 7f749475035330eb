import { describe, expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { dateOrderOf, readDate } from '../../src/tables/dates.js';
import { isDamagedNumber } from '../../src/tables/numbers.js';
import { readPastedTable, readTable, type TableRow } from '../../src/tables/read-table.js';
import { workbook } from '../support/workbook.js';

async function all(rows: AsyncIterable<TableRow>) {
  const found = [];
  for await (const row of rows) found.push(row);
  return found;
}
const cellsOf = async (file: string | Uint8Array) =>
  (await all(readTable(Buffer.from(file)))).map(({ cells }) => cells);

const TABLE = [
  ['Name', 'Code', 'Value'],
  ['José, Jr.', '0042', '12,00'],
  ['Phở 🌮', '', '1234567890123456789'],
];
const COMMAS = 'Name,Code,Value\n"José, Jr.",0042,"12,00"\nPhở 🌮,,1234567890123456789\n';
const joined = (delimiter: string, end: string) => TABLE.map((row) => row.join(delimiter)).join(end);

describe('a table', () => {
  test.each<[string, string | Buffer]>([
    ['commas', COMMAS],
    ['semicolons and CRLF', joined(';', '\r\n')],
    ['tabs and CR', joined('\t', '\r')],
    [
      'a space after each comma',
      'Name, Code, Value\n"José, Jr.", 0042, "12,00"\nPhở 🌮, , 1234567890123456789',
    ],
    ['a line that names the delimiter', `sep=;\r\n${joined(';', '\r\n')}`],
    ['empty rows', `\n${joined(';', '\n\n;;\n')}`],
    ['UTF-8 with a mark', `\uFEFF${COMMAS}`],
    ['UTF-16', Buffer.from(`\uFEFF${joined('\t', '\r\n')}`, 'utf16le')],
    ['a workbook', workbook({ Codes: TABLE })],
  ])('is read the same with %s', async (_name, file) => {
    expect(await cellsOf(file)).toEqual(TABLE);
  });

  test('has the line on which each row starts', async () => {
    const rows = await all(readPastedTable('A title, with a comma\r\n\r\na\t"two\r\nlines"\r\nb\t5" pie'));
    expect(rows).toEqual([
      { line: 1, cells: ['A title, with a comma'] },
      { line: 3, cells: ['a', 'two\nlines'] },
      { line: 5, cells: ['b', '5" pie'] },
    ]);
  });

  test('is whole across chunks', async () => {
    const rows = Array.from({ length: 5000 }, (_, index) => [`🌮é${index}`, 'x\ny']);
    expect(await cellsOf(rows.map(([a, b]) => `${a},"${b}"`).join('\r\n'))).toEqual(rows);
  });

  test("tells a workbook's numbers and dates from its text, on its largest sheet", async () => {
    const cells = ['1234567890123456789', { number: '1234567890123450000' }, { number: '2138' }];
    const file = workbook({ Notes: [['Read me']], Codes: [[], [...cells, '', { date: 46381.5855439815 }]] });
    const rows = await all(readTable(file));
    expect(rows).toEqual([
      {
        line: 2,
        sheet: 'Codes',
        cells: ['1234567890123456789', '1234567890123450000', '2138', '', '2026-12-25 14:03:11'],
        types: ['text', 'number', 'number', 'text', 'date'],
      },
    ]);
    expect(rows.flatMap((row) => [0, 1, 2].map((at) => isDamagedNumber(row, at)))).toEqual([
      false,
      true,
      false,
    ]);
    expect(isDamagedNumber({ line: 1, cells: ['7.78332E+15'] }, 0)).toBe(true);
  });

  test('takes no room for a stray cell in the far corner of a sheet', async () => {
    const inline = (at: string) => `<c r="${at}" t="inlineStr"><is><r><t>a</t></r><r><t>b</t></r></is></c>`;
    const sheet = `<worksheet><row r="1">${inline('A1')}</row><row r="1048576">${inline('XFD1048576')}</row></worksheet>`;
    expect(await cellsOf(workbook({ One: [] }, { 'xl/worksheets/sheet1.xml': sheet }))).toEqual([['ab']]);
  });

  test.each<[string, string | Uint8Array, RegExp]>([
    ['a PDF', '%PDF-1.7\n', /is a PDF/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old \.xls/],
    ['Windows-1252', Buffer.from('Name\r\nJosé', 'latin1'), /Line 2 .* “CSV UTF-8”/],
    ['UTF-16 with no mark', Buffer.from('Name\nJo', 'utf16le'), /“CSV UTF-8”/],
    ['an open quote', 'a,b\n"c,d\ne,f', /Line 2 .* never closed/],
    ['a line of commas only', ','.repeat(1_500_000), /Line 1 .* far too long/],
    ['a zip archive', zipSync({ 'list.csv': strToU8('a') }), /unpack it/],
    ['half a workbook', workbook({ Codes: TABLE }).subarray(0, 900), /damaged/],
    ['too many bytes', 'a'.repeat(2 * 1024 * 1024 + 1), /over 2 MB\./],
    [
      'too many bytes unpacked',
      workbook({ One: [['a'.repeat(3_000_000)]] }),
      /over 2 MB once it is unpacked/,
    ],
    ['too many rows', 'a\n'.repeat(1002), /over 1,000 rows/],
  ])('is refused for %s, with the reason', async (_name, file, reason) => {
    await expect(all(readTable(Buffer.from(file), { bytes: 2 * 1024 * 1024, rows: 1000 }))).rejects.toThrow(
      reason,
    );
  });
});

describe('a date', () => {
  test.each([
    ['12/25/2026 14:03:11', '2026-12-25T22:03:11.000Z'],
    ['12/25/26 2:03\u202FPM', '2026-12-25T22:03:00.000Z'],
    ['2026-12-25 14:03', '2026-12-25T22:03:00.000Z'],
    ['Dec 25, 2026', '2026-12-25T08:00:00.000Z'],
    ['Friday, December 25th, 2026 at 12:05 AM', '2026-12-25T08:05:00.000Z'],
    ['4-Jul-26', '2026-07-04T07:00:00.000Z'],
    ['2026/12/25 2:03:11 PM EST', '2026-12-25T19:03:11.000Z'],
    ['2026/12/25 2:03:11 pm GMT+5:30', '2026-12-25T08:33:11.000Z'],
    ['2026-12-25T14:03:11.250Z', '2026-12-25T14:03:11.250Z'],
    ['2026-12-25 14:03:11.183465+00', '2026-12-25T14:03:11.183Z'],
    ['2026-03-08 01:30', '2026-03-08T09:30:00.000Z'],
    ['2026-03-08 03:30', '2026-03-08T10:30:00.000Z'],
    ['46381', '2026-12-25T08:00:00.000Z'],
  ])('%s is read', (cell, instant) => {
    expect(readDate(cell, 'month-first')?.toISOString()).toBe(instant);
  });

  test.each(['', 'soon', '02/30/2026', '25/12/2026', '2026-12-25 25:00', '2026-12-25 1:00 XYZ', '97214'])(
    '"%s" is none',
    (cell) => {
      expect(readDate(cell, 'month-first')).toBeNull();
    },
  );

  test('is read one way throughout its column', () => {
    expect(dateOrderOf(['01/02/2026', '03/04/2026'])).toBe('month-first');
    expect(dateOrderOf(['01/02/2026', '25/12/2026'])).toBe('day-first');
    expect(dateOrderOf(['01.02.2026'])).toBe('day-first');
    expect(readDate('01/02/2026', 'day-first')?.toISOString()).toBe('2026-02-01T08:00:00.000Z');
  });
});
