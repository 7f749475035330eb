import { strToU8, zipSync } from 'fflate';

/** Text, the digits of a number cell, a date cell's count of days, or text that leads somewhere. */
export type Cell =
  string | { number: string; format?: string } | { date: number } | { text: string; link: string };

const escaped = (text: string) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/"/g, '&quot;');
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** An .xlsx file laid out as Excel saves one, with its text in a shared table. `parts` replaces files in it. */
export function workbook(sheets: Record<string, Cell[][]>, parts: Record<string, string> = {}): Buffer {
  const strings = new Map<string, number>();
  const formats = ['m/d/yyyy\\ h:mm:ss'];
  const links: { reference: string; link: string }[] = [];
  const cellXml = (cell: Cell, reference: string): string => {
    if (cell === '') return '';
    if (typeof cell === 'string') {
      if (!strings.has(cell)) strings.set(cell, strings.size);
      return `<c r="${reference}" t="s"><v>${strings.get(cell)}</v></c>`;
    }
    if ('link' in cell) {
      links.push({ reference, link: cell.link });
      return cellXml(cell.text, reference);
    }
    if ('date' in cell) return `<c r="${reference}" s="1"><v>${cell.date}</v></c>`;
    if (cell.format && !formats.includes(cell.format)) formats.push(cell.format);
    return `<c r="${reference}" s="${formats.indexOf(cell.format ?? '') + 1}"><v>${cell.number}</v></c>`;
  };
  const rowXml = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + String(index + 1))).join('')}</row>`;
  const sheetParts = (rows: Cell[][], index: number): [string, string][] => {
    const data = rows.map(rowXml).join('');
    const own = links.splice(0);
    const anchors = own.map(({ reference }, at) => `<hyperlink ref="${reference}" r:id="rId${at + 1}"/>`);
    const targets = own.map(
      ({ link }, at) =>
        `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/hyperlink" Target="${escaped(link)}" TargetMode="External"/>`,
    );
    return [
      [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${MAIN} xmlns:r="${RELATIONS}"><sheetData>${data}</sheetData>${own.length > 0 ? `<hyperlinks>${anchors.join('')}</hyperlinks>` : ''}</worksheet>`,
      ],
      [
        `xl/worksheets/_rels/sheet${index + 1}.xml.rels`,
        `<Relationships>${targets.join('')}</Relationships>`,
      ],
    ];
  };
  const names = Object.keys(sheets);
  const files: Record<string, string> = {
    ...Object.fromEntries(Object.values(sheets).flatMap(sheetParts)),
    '_rels/.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${names.map((_name, index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${index + 1}.xml"/>`).join('')}<Relationship Id="text" Type="${RELATIONS}/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="styles" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${formats.map((format, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(format)}"/>`).join('')}</numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>${formats.map((_format, at) => `<xf numFmtId="${164 + at}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${MAIN}>${[...strings.keys()].map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    ...parts,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
