import { describe, expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { dateOrderOf, readDate } from '../../src/tables/dates.js';
import { isDamagedNumber } from '../../src/tables/numbers.js';
import { readPastedTable, readTable, sheetsOf, type TableRow } from '../../src/tables/read-table.js';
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

const inline = (at: string) => `<c r="${at}" t="inlineStr"><is><r><t>a</t></r><r><t>b</t></r></is></c>`;
const oneSheet = (xml: string) => workbook({ One: [] }, { 'xl/worksheets/sheet1.xml': xml });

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

  test('keeps its commas when its quoted cells hold tabs', async () => {
    expect(await cellsOf('A,B,C\na,"b\tb","c\n\tc"')).toEqual([
      ['A', 'B', 'C'],
      ['a', 'b\tb', 'c\n\tc'],
    ]);
  });

  test('is whole across chunks', async () => {
    const rows = Array.from({ length: 5000 }, (_, index) => [`🌮é${index}`, 'x\ny']);
    expect(await cellsOf(rows.map(([a, b]) => `${a},"${b}"`).join('\r\n'))).toEqual(rows);
  });

  test("tells a workbook's numbers and dates from its text, on the sheet that is named", async () => {
    const cells = ['1234567890123456789', { number: '1234567890123450000' }, { number: '2138' }];
    const file = workbook({ Notes: [['Read me']], Codes: [[], [...cells, '', { date: 46381.5855439815 }]] });
    const rows = await all(readTable(file, undefined, 'Codes'));
    expect(rows).toEqual([
      {
        line: 2,
        sheet: 'Codes',
        cells: ['1234567890123456789', '1234567890123450000', '2138', '', '2026-12-25 14:03:11'],
        types: ['text', 'number', 'number', 'text', 'date'],
        numbers: [undefined, '1234567890123450000', '2138'],
      },
    ]);
    expect(rows.flatMap((row) => [0, 1, 2].map((at) => isDamagedNumber(row, at)))).toEqual([
      false,
      true,
      false,
    ]);
    expect(isDamagedNumber({ line: 1, cells: ['7.78332E+15'] }, 0)).toBe(true);
  });

  test('in Windows-1252 has the same text as in UTF-8, however late its first accent comes', async () => {
    const start = 'Ann Lee,ann@example.com\r\n'.repeat(3000);
    const file = Buffer.from(`${start}I\xf1aki Pe\xf1a,O\x92Neil \x805`, 'latin1');
    expect((await cellsOf(file)).at(-1)).toEqual(['Iñaki Peña', 'O’Neil €5']);
  });

  test('names the sheets that hold anything, and reads the first unless it is told another', async () => {
    const file = workbook({ Empty: [], Notes: [['Read me']], Codes: TABLE });
    expect(await sheetsOf(file)).toEqual(['Notes', 'Codes']);
    expect(await sheetsOf(Buffer.from(COMMAS))).toEqual([]);
    expect(await cellsOf(file)).toEqual([['Read me']]);
    await expect(all(readTable(file, undefined, 'May'))).rejects.toThrow(/no sheet “May”.*“Notes”, “Codes”/);
  });

  test.each([
    ['42', '000', '042'],
    ['997', undefined, '997'],
    ['997', '0', '997'],
    ['603571000000100', '@', '603571000000100'],
    ['603571000000100', '0.00E+00', '603571000000100'],
    ['25', '"$"#,##0.00_)', '$25.00'],
    ['21381234', '00000\\-0000', '02138-1234'],
    ['1001', '"GC-"0', 'GC-1001'],
    ['46722', 'mmm\\-yy', 'Dec 2027'],
    ['46722', '[$-409]d\\-mmm;@', '2027-12-01 00:00:00'],
    ['0', '0*🌮', '0'],
    ['42', '"never closed', '42'],
  ])('shows the number %s in the format %s as %s', async (number, format, shown) => {
    expect(await cellsOf(workbook({ One: [[{ number, format }]] }))).toEqual([[shown]]);
  });

  test('has the links of its cells, and knows a hidden row', async () => {
    const link = 'https://cards.example/1?a=1&b=2';
    expect(
      await all(readTable(workbook({ One: [['A'], ['B', { text: 'View card', link }]] }))),
    ).toMatchObject([{ cells: ['A'] }, { cells: ['B', 'View card'], links: [undefined, link] }]);
    const sheet = `<worksheet><row hidden="1"><c t="str"><f>HYPERLINK("https://cards.example/2","View")</f><v>View</v></c></row></worksheet>`;
    expect(await all(readTable(workbook({ One: [] }, { 'xl/worksheets/sheet1.xml': sheet })))).toMatchObject([
      { cells: ['View'], links: ['https://cards.example/2'], hidden: true },
    ]);
  });

  test('takes no room for a stray cell at the foot of a sheet, or for bare delimiters', async () => {
    const sheet = `<worksheet><row r="1">${inline('A1')}</row><row r="1048576">${inline('B1048576')}</row></worksheet>`;
    expect(await cellsOf(oneSheet(sheet))).toEqual([['ab'], ['', 'ab']]);
    expect(await cellsOf(`a,b${','.repeat(16_382)}\n`)).toEqual([['a', 'b']]);
  });

  test.each<[string, string | Uint8Array, RegExp]>([
    ['a PDF', '%PDF-1.7\n', /is a PDF/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old \.xls/],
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
    ['a long cell', `a\n${'b'.repeat(10_001)}`, /Line 2 has a cell of over 10,000 characters/],
    ['a huge cell in a workbook', workbook({ One: [['a'.repeat(1_500_000)]] }), /cell of over 10,000/],
    [
      'one text in every row',
      workbook({ One: Array<string[]>(300).fill(['a'.repeat(9000)]) }),
      /over 2 MB once it/,
    ],
    ['too many columns', `a\n${','.repeat(500)}b`, /Line 2 has over 500 columns/],
    ['a cell in column 1,000', oneSheet(`<x><row r="7">${inline('ALL7')}</row></x>`), /Line 7 has over 500/],
    ['too many cells', `${','.repeat(99)}a\n`.repeat(201), /over 20,000 cells/],
    ['elements without end', oneSheet('<a>'.repeat(500_000)), /damaged/],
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
