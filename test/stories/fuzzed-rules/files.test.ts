import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { readTable, TableError, type TableRow } from '../../../src/tables/read-table.js';
import { damaged, textOf } from '../../support/fuzz.js';
import { workbook } from '../../support/workbook.js';

async function rowsOf(file: string | Uint8Array) {
  const rows: TableRow[] = [];
  for await (const row of readTable(Buffer.from(file), { bytes: 1024 * 1024, rows: 1000 })) rows.push(row);
  return rows;
}

/** A refusal that is written for the operator is a fair answer. Any other error fails the test. */
const unlessRefused = (error: unknown) => {
  if (!(error instanceof TableError)) throw error;
  return undefined;
};

async function expectSoundOrRefused(file: string | Uint8Array) {
  for (const { line, cells } of (await rowsOf(file).catch(unlessRefused)) ?? []) {
    expect(String(line)).toMatch(/^[1-9]\d{0,8}$/);
    expect(Object.keys(cells)).toEqual(Array.from(cells, (_, column) => String(column)));
    expect(cells.join()).not.toMatch(/[\0\p{Cs}]/u);
  }
}

const cell = fc
  .string({ unit: fc.constantFrom(...Array.from('a0 ,;\t\n"\'<&é🌮')), maxLength: 6 })
  .map((text) => text.trim());
const table = fc
  .array(fc.tuple(cell.filter(Boolean), cell, cell.filter(Boolean)), { maxLength: 5 })
  .map((rows) => [['Name', 'Code', 'Note'], ...rows]);

describe('a table', () => {
  it('comes back cell for cell from CSV, with the line on which each row starts', async () => {
    const quoted = (text: string) => (/[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const [delimiters, ends] = [fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n', '\r')];
    await fc.assert(
      fc.asyncProperty(table, delimiters, ends, async (rows, delimiter, end) => {
        const lines = rows.map((cells) => cells.map(quoted).join(delimiter));
        const lineOf = (row: number) => [...lines.slice(0, row), ''].join('\n').split('\n').length;
        expect(await rowsOf(lines.join(end))).toEqual(
          rows.map((cells, row) => ({ cells, line: lineOf(row) })),
        );
      }),
    );
  });

  it('comes back cell for cell from a workbook', async () => {
    await fc.assert(
      fc.asyncProperty(table, async (rows) => {
        expect((await rowsOf(workbook({ List: rows }))).map(({ cells }) => cells)).toEqual(rows);
      }),
    );
  });

  it('of any text or bytes is read soundly, or refused with advice', async () => {
    const text = textOf('"', '""', ',', ';', '\t', '\n', '\r', 'a', ' ', 'sep=;', '\uFEFF', '\0');
    const marked = fc.uint8Array().map((bytes) => Uint8Array.of(0xff, 0xfe, ...bytes));
    await fc.assert(fc.asyncProperty(fc.oneof(text, fc.uint8Array(), marked), expectSoundOrRefused));
  });

  it('in a damaged archive is too', async () => {
    const whole = workbook({ List: [['Code'], ['A1001']] }).toString('latin1');
    const bytes = fc.uint8Array({ maxLength: 3 }).map((some) => Buffer.from(some).toString('latin1'));
    await fc.assert(
      fc.asyncProperty(damaged(fc.constant(whole), bytes), (file) =>
        expectSoundOrRefused(Buffer.from(file, 'latin1')),
      ),
    );
  });

  it('with odd number formats and links is too', async () => {
    const format = textOf(
      '0',
      '#',
      '?',
      '/',
      ',',
      '.',
      '%',
      'E+',
      '"',
      '\\',
      '[',
      ']',
      '[h]',
      ';',
      '*',
      '_',
      'mmm',
      'yy',
      '@',
      '_x0000_',
    );
    const number = fc.constantFrom('0', '-1', '42', '0.1', '46381.5', '1e308', '1e-320', 'NaN', 'x');
    const range = textOf('A', 'ZZZ', '1', '99999999999', ':');
    await fc.assert(
      fc.asyncProperty(format, number, range, async (pattern, stored, ref) => {
        await expectSoundOrRefused(workbook({ List: [[{ number: stored, format: pattern }]] }));
        const sheet = `<x><row><c><v>1</v></c></row><hyperlink ref="${ref}" r:id="rId1"/></x>`;
        const linked = { List: [[{ text: 'View', link: 'https://cards.example' }]] };
        await expectSoundOrRefused(workbook(linked, { 'xl/worksheets/sheet1.xml': sheet }));
      }),
    );
  });

  it('in a sheet with odd references, types and values is too', async () => {
    const odd = fc.constantFrom('', '1', '-1', '1.5', '1e99', 'B2', 'b', '$A$1', 'XFD9', 'length', '_x0000_');
    const type = fc.constantFrom('s', 'n', 'b', 'd', 'str', 'e');
    const cellXml = fc
      .tuple(odd, type, odd, odd)
      .map(([at, kind, style, value]) => `<c r="${at}" t="${kind}" s="${style}"><v>${value}</v></c>`);
    await fc.assert(
      fc.asyncProperty(odd, fc.array(cellXml, { maxLength: 3 }), (line, cells) => {
        const sheet = `<worksheet><row r="${line}">${cells.join('')}</row></worksheet>`;
        return expectSoundOrRefused(workbook({ List: [['a', 'b']] }, { 'xl/worksheets/sheet1.xml': sheet }));
      }),
    );
  });
});
