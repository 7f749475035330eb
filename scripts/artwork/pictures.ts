import type { Sharp } from 'sharp';
import type { Picture } from '../../src/club/picture.js';
import { inks } from '../../views/inks.js';
import { open } from '../../src/pictures/svg.js';
import { LOGO, type Original } from './originals.js';

/** Adds a file to the build under a hashed name, and returns its URL. */
export type Publish = (name: string, source: Buffer) => string;

const WIDTHS = [400, 800, 1200, 1600];
const LOGO_WIDTHS = [64, 128, 256];

/** Best first, since a browser takes the first source that it can show. */
const MODERN_FORMATS = ['avif', 'webp'] as const;

const encoders = {
  avif: (image: Sharp): Sharp => image.avif({ quality: 55, effort: 2 }),
  webp: (image: Sharp): Sharp => image.webp({ quality: 78 }),
  jpg: (image: Sharp): Sharp => image.flatten({ background: inks.paper }).jpeg({ mozjpeg: true }),
  png: (image: Sharp): Sharp => image.png(),
};

/** Publishes a drawing as it is, and a photograph in several widths and formats. */
export async function publishPicture(original: Original, publish: Publish): Promise<Picture> {
  const { name, kind, bytes, width, height } = original;
  if (kind === 'drawing') return { src: publish(`${name}.svg`, bytes), width, height, sources: [] };

  // Never wider than the photograph itself.
  const widths = [...new Set((name === LOGO ? LOGO_WIDTHS : WIDTHS).map((step) => Math.min(step, width)))];
  const widest = Math.max(...widths);

  const copy = async (format: keyof typeof encoders, copyWidth: number): Promise<string> => {
    const source = await encoders[format](open(bytes).resize(copyWidth)).toBuffer();
    // A space or a comma in a URL would split it in a srcset.
    return publish(`${name.replace(/[^\w-]+/g, '-')}-${copyWidth}.${format}`, source);
  };
  const sources = await Promise.all(
    MODERN_FORMATS.map(async (format) => {
      const copies = await Promise.all(widths.map(async (step) => `${await copy(format, step)} ${step}w`));
      return { type: `image/${format}`, srcSet: copies.join(', ') };
    }),
  );

  return {
    // The logo is shown on light and dark backgrounds, so its fallback must keep its transparency.
    src: await copy(name === LOGO ? 'png' : 'jpg', widest),
    width: widest,
    height: Math.round((height * widest) / width),
    sources,
  };
}
