// Workbook libraries build the whole grid in memory, where one stray cell far from the rest takes gigabytes.
// This reads a sheet row by row instead.
import { TableError, type TableLimits, type TableRow } from './table.js';
import { cellFormats } from './workbook-formats.js';
import { relationIdIn, WorkbookParts } from './workbook-parts.js';
import { linksOf, rowReader, sharedStrings } from './workbook-sheet.js';

interface Sheet {
  name: string;
  path: string;
}

export async function workbookSheets(bytes: Uint8Array, limits: TableLimits): Promise<string[]> {
  try {
    const { sheets } = await contents(await WorkbookParts.open(bytes, limits));
    return sheets.map(({ name }) => name);
  } catch (error) {
    throw explained(error);
  }
}

/** The rows of the named sheet, or else of the first, a chunk at a time. */
export async function* workbookRows(
  bytes: Uint8Array,
  limits: TableLimits,
  name?: string,
): AsyncGenerator<TableRow[]> {
  try {
    const parts = await WorkbookParts.open(bytes, limits);
    const { sheets, countsFrom1904 } = await contents(parts);
    if (sheets.length === 0) return;
    const chosen = sheets.find((sheet) => !name || sheet.name === name);
    if (!chosen) {
      const names = sheets.map((sheet) => `“${sheet.name}”`).join(', ');
      throw new TableError(`This workbook has no sheet “${name}”. It has ${names}.`);
    }
    const lookups = {
      strings: await sharedStrings(parts),
      formats: await cellFormats(parts, countsFrom1904),
      links: await linksOf(parts, chosen.path, limits),
    };
    const sheet = sheets.length > 1 ? chosen.name : undefined;
    const rows: TableRow[] = [];
    const chunks = parts.stream(
      chosen.path,
      rowReader(lookups, (row) => rows.push({ ...row, sheet })),
    );
    while (!(await chunks.next()).done) yield rows.splice(0);
  } catch (error) {
    throw explained(error);
  }
}

const explained = (error: unknown): TableError =>
  error instanceof TableError
    ? error
    : new TableError('This workbook is damaged. Open it, and save it again.', { cause: error });

/** The sheets that are visible and hold anything, in the order of their tabs. */
async function contents(parts: WorkbookParts): Promise<{ sheets: Sheet[]; countsFrom1904: boolean }> {
  const relations = await parts.relationsOf('xl/workbook.xml');
  const namesByPath = new Map<string, string>();
  let countsFrom1904 = false;
  await parts.parse('xl/workbook.xml', {
    open: (element, { name = '', state = 'visible', date1904, ...others }) => {
      if (date1904 === '1' || date1904 === 'true') countsFrom1904 = true;
      const target = relations.get(relationIdIn(others))?.target;
      if (element === 'sheet' && state === 'visible' && target)
        namesByPath.set(target.startsWith('/') ? target.slice(1) : `xl/${target}`, name);
    },
  });
  const sheets: Sheet[] = [];
  for (const [path, name] of namesByPath) if (await holdsAnything(parts, path)) sheets.push({ name, path });
  return { sheets, countsFrom1904 };
}

async function holdsAnything(parts: WorkbookParts, path: string): Promise<boolean> {
  let values = 0;
  const chunks = parts.stream(path, {
    close: (element, text) => {
      if ((element === 'v' || element === 't') && text) values++;
    },
  });
  while (values === 0 && !(await chunks.next()).done);
  await chunks.return(undefined);
  return values > 0;
}
