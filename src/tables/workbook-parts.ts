import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { cellTooLong, MEGABYTE, TableError, tooLarge, type TableLimits } from './table.js';

/** Elements are named without their namespace prefix. `close` gets the text that stood right before it. */
export interface XmlHandlers {
  open?: (element: string, attributes: Record<string, string | undefined>) => void;
  close?: (element: string, text: string) => void;
}

const MOST_PARTS = 2000;
const MOST_DEPTH = 100;

const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The value of an element's `r:id`, whatever prefix the file gives it. */
export const relationIdIn = (attributes: Record<string, string | undefined>): string =>
  Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '';

/** The XML files inside a workbook, which is a zip archive. */
export class WorkbookParts {
  private constructor(
    private readonly archive: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  /** The sizes that the archive states can be trusted: yauzl stops at a part that outgrows its own. */
  static async open(bytes: Uint8Array, limits: TableLimits): Promise<WorkbookParts> {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const archive = await fromBufferPromise(buffer, { lazyEntries: true, autoClose: false });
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

  /** What a part's `r:id` attributes stand for: other parts, and the addresses of links. */
  async relationsOf(path: string): Promise<Map<string, { type: string; target: string }>> {
    const relations = new Map<string, { type: string; target: string }>();
    await this.parse(path.replace(/[^/]*$/, '_rels/$&.rels'), {
      open: (_element, { Id, Type = '', Target }) => {
        if (Id && Target) relations.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), target: Target });
      },
    });
    return relations;
  }

  /** Parses a part, and pauses after each chunk. A part that is missing counts as empty. */
  async *stream(path: string, { open, close }: XmlHandlers): AsyncGenerator<void> {
    const entry = this.entries.get(path);
    if (!entry) return;
    const parser = new SaxesParser({ position: false, xmlns: false });
    let text = '';
    // The parser holds every open element, and all that it has read since the last tag.
    let depth = 0;
    let sinceTag = 0;
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MOST_DEPTH) throw new Error('The elements are nested too deeply');
      sinceTag = 0;
      text = '';
      open?.(unprefixed(name), attributes);
    });
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('closetag', ({ name }) => {
      depth--;
      close?.(unprefixed(name), text);
    });
    for await (const chunk of (await this.archive.openReadStreamPromise(entry)).setEncoding('utf8')) {
      sinceTag += (chunk as string).length;
      if (sinceTag > MEGABYTE) throw cellTooLong();
      parser.write(chunk as string);
      yield;
    }
    parser.close();
  }

  async parse(path: string, handlers: XmlHandlers): Promise<void> {
    for (const chunks = this.stream(path, handlers); !(await chunks.next()).done;);
  }
}
