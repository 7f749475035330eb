import { readdir, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { open, type Art } from '../../src/pictures/svg.js';

export const LOGO = 'logo';

const DRAWING = /\.svg$/i;
const PHOTOGRAPH = /\.(jpe?g|png|webp|avif)$/i;
const UNSUPPORTED = /\.(hei[cf]|gif|tiff?|bmp)$/i;

/** A file of `client/art`. Its width and height are those of the picture held upright. */
export interface Original extends Art {
  name: string;
  width: number;
  height: number;
}

/** Reads a folder's pictures by base name, in lower case. A photograph wins over the drawing of its name. */
export async function readOriginals(folder: string): Promise<Map<string, Original>> {
  const files = (await readdir(folder)).filter((file) => !file.startsWith('.')).sort();

  // An unsupported format, such as HEIC, fails the build. If it were skipped, the drawing would show with no explanation.
  const unsupported = files.find((file) => UNSUPPORTED.test(file));
  if (unsupported) {
    throw new Error(`Cannot use ${join(folder, unsupported)}. Save it as JPEG, PNG, WebP or AVIF.`);
  }

  const chosen = new Map([...byName(folder, files, DRAWING), ...byName(folder, files, PHOTOGRAPH)]);
  const originals = await Promise.all([...chosen].map(([name, path]) => readOriginal(name, path)));
  return new Map(originals.map((original) => [original.name, original]));
}

function byName(folder: string, files: string[], ending: RegExp): Map<string, string> {
  const paths = new Map<string, string>();
  for (const file of files.filter((each) => ending.test(each))) {
    const name = parse(file).name.toLowerCase();
    const rival = paths.get(name);
    if (rival) throw new Error(`Both ${rival} and ${file} would be the picture "${name}". Remove one.`);
    paths.set(name, join(folder, file));
  }
  return paths;
}

async function readOriginal(name: string, path: string): Promise<Original> {
  try {
    const bytes = await readFile(path);
    const kind = DRAWING.test(path) ? 'drawing' : 'photograph';
    const { width, height } = (await open(bytes).metadata()).autoOrient;
    // A photograph that was cut short still has a sound header: only decoding it shows the damage.
    if (kind === 'photograph') await open(bytes).stats();
    return { name, kind, bytes, width, height };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot read the picture ${path}. Replace or remove it. (${reason})`, { cause });
  }
}
