import { format, getFormatDateInfo, getFormatFromId, getFormatInfo, isValidFormat } from 'numfmt';
import { serialAsText } from './dates.js';
import type { CellType } from './table.js';
import type { WorkbookParts } from './workbook-parts.js';

/** Turns the number that a cell stores into what the sheet shows. */
export type CellFormat = (stored: string) => [shown: string, type: CellType];

export const asStored: CellFormat = (stored) => [stored, 'number'];

const DAYS_FROM_1900_TO_1904 = 1462;

/** Excel's own limits are 64,000 styles, about 250 formats, and 255 characters in each. */
const MOST = { styles: 70_000, formats: 2000, characters: 255 };

/** The format of each style, by the number that a cell names it with. */
export async function cellFormats(parts: WorkbookParts, countsFrom1904: boolean): Promise<CellFormat[]> {
  const patterns = new Map<string, string>();
  const formatsById = new Map<string, CellFormat>();
  const formats: CellFormat[] = [];
  let section = '';
  await parts.parse('xl/styles.xml', {
    open: (element, { numFmtId: id = '0', formatCode = '' }) => {
      if (element === 'numFmts' || element === 'cellXfs') section = element;
      if (element === 'numFmt' && section === 'numFmts') patterns.set(id, formatCode);
      if (element === 'xf' && section === 'cellXfs') {
        const made =
          formatsById.get(id) ?? formatOf(patterns.get(id) ?? getFormatFromId(Number(id)), countsFrom1904);
        formatsById.set(id, made);
        formats.push(made);
      }
      if (formats.length > MOST.styles || Math.max(patterns.size, formatsById.size) > MOST.formats)
        throw new Error('There are more styles than a spreadsheet can make');
    },
    close: (element) => {
      if (element === section) section = '';
    },
  });
  return formats;
}

function formatOf(pattern: string, countsFrom1904: boolean): CellFormat {
  if (pattern.length > MOST.characters || !isValidFormat(pattern)) return asStored;
  const { year, month, day } = getFormatDateInfo(pattern);
  if (year || day) {
    // A date is given in one form, so that its day and month cannot be taken for each other.
    return (stored) => {
      const serial = Number(stored) + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
      const date = serialAsText(serial);
      if (!date) return asStored(stored);
      return [month && !day ? format('mmm yyyy', serial) : date, 'date'];
    };
  }
  // These would show a long number as 6.04E+14, though the file has all its digits.
  if (['general', 'text', 'scientific'].includes(getFormatInfo(pattern).type)) return asStored;
  return (stored) =>
    Number.isFinite(Number(stored))
      ? [
          format(pattern, Number(stored), { throws: false })
            .replace(/\p{Cs}/gu, '')
            .trim(),
          'number',
        ]
      : asStored(stored);
}
