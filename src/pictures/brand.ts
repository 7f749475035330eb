import { inks } from '../../views/inks.js';
import type { ClubWords } from '../club/club.js';
import type { BrandFile } from './brand-names.js';
import { letter, letterable } from './lettering.js';
import { linkPreview } from './link-preview.js';
import { image, print, scaled, svg, type Art } from './svg.js';

interface Brand {
  mark: Art;
  scene: Art;
  words: ClubWords;
}

export async function drawBrand({ mark, scene, words }: Brand): Promise<Record<BrandFile, Buffer>> {
  return {
    'favicon.svg': await faviconSvg(mark),
    'favicon.ico': await faviconIco(mark),
    'apple-touch-icon.png': await touchIcon(mark),
    'logo.png': await logo(mark, words.name),
    'link-preview.png': await linkPreview(mark, scene, words),
  };
}

/** For words typed at the desk. What the font lacks, such as an emoji, is left out of the pictures. */
export const drawTypedBrand = ({ words, ...art }: Brand): Promise<Record<BrandFile, Buffer>> =>
  drawBrand({ ...art, words: { name: letterable(words.name), tagline: letterable(words.tagline) } });

async function faviconSvg(mark: Art): Promise<Buffer> {
  if (mark.kind === 'drawing') return mark.bytes;
  return svg(96, 96, await image(mark, { x: 0, y: 0, width: 96, height: 96 }, 'contain'));
}

/** An ICO file may hold a PNG as it is, behind a directory of one entry. */
async function faviconIco(mark: Art): Promise<Buffer> {
  const size = 32;
  const png = await scaled(mark, size, size, 'contain');
  const header = Buffer.alloc(22);
  header.writeUInt16LE(1, 2); // Type: icon
  header.writeUInt16LE(1, 4); // Number of images
  header.writeUInt8(size, 6); // Width
  header.writeUInt8(size, 7); // Height
  header.writeUInt16LE(1, 10); // Color planes
  header.writeUInt16LE(32, 12); // Bits per pixel
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18); // Where the image starts
  return Buffer.concat([header, png]);
}

/** On paper and with a margin, since iOS turns transparency black and rounds the corners. */
async function touchIcon(mark: Art): Promise<Buffer> {
  const content = await image(mark, { x: 26, y: 26, width: 128, height: 128 }, 'contain');
  return print(180, 180, inks.paper, content).png().toBuffer();
}

/** The mark and the wordmark side by side, centered on paper. */
async function logo(mark: Art, name: string): Promise<Buffer> {
  const [width, height, markSize, gap] = [1200, 400, 208, 44];
  const wordmark = letter(
    name,
    { weight: 600, color: inks.ink, size: 132, leading: 1.05 },
    { width: 800, height: markSize },
  );
  const left = (width - markSize - gap - wordmark.width) / 2;
  const markBox = { x: left, y: (height - markSize) / 2, width: markSize, height: markSize };
  const content =
    (await image(mark, markBox, 'contain')) +
    wordmark.at(left + markSize + gap, (height - wordmark.height) / 2);
  return print(width, height, inks.paper, content).png().toBuffer();
}
