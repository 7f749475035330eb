import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { TableError, tooLarge, type TableLimits } from './table.js';

/** Elements are named without their namespace prefix. `close` gets the text that stood right before it. */
export interface XmlHandlers {
  open?: (element: string, attributes: Record<string, string | undefined>) => void;
  close?: (element: string, text: string) => void;
}

const MOST_PARTS = 2000;

const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The XML files inside a workbook, which is a zip archive. */
export class WorkbookParts {
  private constructor(
    private readonly archive: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  /** The sizes that the archive states can be trusted: yauzl stops at a part that outgrows its own. */
  static async open(bytes: Buffer, limits: TableLimits): Promise<WorkbookParts> {
    const archive = await fromBufferPromise(bytes, { lazyEntries: true, autoClose: false });
    const entries = new Map<string, Entry>();
    let unpacked = 0;
    if (archive.entryCount <= MOST_PARTS) {
      for await (const entry of archive.eachEntry()) {
        entries.set(entry.fileName, entry);
        unpacked += entry.uncompressedSize;
      }
    }
    if (unpacked > limits.bytes) throw tooLarge(limits, ' once it is unpacked');
    if (!entries.has('xl/workbook.xml')) {
      throw new TableError(
        'This is not an .xlsx workbook. If it is a zip archive, unpack it and bring each CSV file in it. If it is another kind of spreadsheet, save it as .xlsx.',
      );
    }
    return new WorkbookParts(archive, entries);
  }

  size(path: string): number {
    return this.entries.get(path)?.uncompressedSize ?? 0;
  }

  /** Parses a part, and pauses after each chunk. A part that is missing counts as empty. */
  async *stream(path: string, { open, close }: XmlHandlers): AsyncGenerator<void> {
    const entry = this.entries.get(path);
    if (!entry) return;
    const parser = new SaxesParser({ position: false, xmlns: false });
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      open?.(unprefixed(name), attributes);
    });
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('closetag', ({ name }) => close?.(unprefixed(name), text));
    for await (const chunk of (await this.archive.openReadStreamPromise(entry)).setEncoding('utf8')) {
      parser.write(chunk as string);
      yield;
    }
    parser.close();
  }

  async parse(path: string, handlers: XmlHandlers): Promise<void> {
    for (const chunks = this.stream(path, handlers); !(await chunks.next()).done;);
  }
}
