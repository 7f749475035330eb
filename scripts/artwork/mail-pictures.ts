import { cardLooks } from '../../src/club/cards.js';
import { open } from '../../src/pictures/svg.js';
import type { Original } from './originals.js';

/** Twice the width that a mail shows them at, for sharp screens. */
const WIDTH = 1040;

/** Mail clients show no SVG, so the package's wrapping and each category's drawing are also built as PNG. */
export async function mailPictures(needed: (name: string) => Original): Promise<Record<string, Buffer>> {
  const png = (name: string, height?: number): Promise<Buffer> =>
    open(needed(name).bytes).resize(WIDTH, height).png({ palette: true, dither: 0, effort: 1 }).toBuffer();

  const files: Record<string, Buffer> = { 'gift-wrap.png': await png('gift-wrap') };
  for (const [category, { picture }] of Object.entries(cardLooks)) {
    files[`card-${category}.png`] = await png(picture, WIDTH / 2);
  }
  return files;
}
