import { createHash } from 'node:crypto';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { inks } from '../../views/inks.js';
import { MAIL_PHOTO, webpFile, type PhotoFacts } from './photo-facts.js';

const WIDTHS = [400, 800, 1400];
const LOGO_WIDTHS = [128, 416];

/** A panorama is cropped until neither side is more than this many times the other. */
const MAX_ASPECT = 2;

const READERS = ['Jpeg', 'Png', 'Webp', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`);

export interface ResizedPhoto {
  facts: PhotoFacts;
  files: { file: string; bytes: Buffer }[];
}

/** A refusal tells the operator what to do. */
export type Resizing = ResizedPhoto | { refusal: string };

const UNREADABLE = {
  refusal: 'That file could not be read as a photo. Please choose a JPEG, PNG or WebP picture.',
};
const HEIC = {
  refusal: 'That is a HEIC photo. Choose it on the iPhone itself, or export it as a JPEG first.',
};
const TOO_LARGE = {
  refusal:
    'That picture has too many pixels. Make it about 3,000 pixels wide, or export it as an ordinary JPEG.',
};

const LONGEST_SIDE = 30_000;
const MOST_DECODED_BYTES = 150 * 1024 * 1024;

/** An ordinary JPEG is shrunk as it is read. Other pictures may be decoded whole, however small their file. */
function isTooLarge({ format, isProgressive, width, height, channels, depth }: Metadata): boolean {
  if (Math.max(width, height) > LONGEST_SIDE) return true;
  if (format === 'jpeg' && !isProgressive) return false;
  // The decoders of these formats hold up to so many copies.
  const bytesPerSample = (depth === 'uchar' ? 1 : 2) * (format === 'png' ? 1 : format === 'heif' ? 4 : 2);
  return width * height * channels * bytesPerSample > MOST_DECODED_BYTES;
}

/** Opens an upload upright. What is made from it carries none of its metadata, such as where it was taken. */
async function openUpload(
  upload: Buffer,
): Promise<{ original: Sharp; metadata: Metadata } | { refusal: string }> {
  // No other format's reader, such as SVG's, sees so much as the start of an upload. This process does nothing else.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: READERS });
  // Some phones write JPEGs that a strict decoder warns about, and that are whole all the same.
  const original = sharp(upload, { autoOrient: true, failOn: 'truncated', limitInputPixels: false });

  const metadata = await original.metadata().catch(() => undefined);
  if (!metadata) return UNREADABLE;
  if (metadata.compression === 'hevc') return HEIC;
  if (isTooLarge(metadata)) return TOO_LARGE;
  return { original, metadata };
}

const versionOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex').slice(0, 10);

/** A logo is shown whole in a square, and keeps its transparency. */
export async function makeLogoSizes(upload: Buffer): Promise<Resizing> {
  const opened = await openUpload(upload);
  if ('refusal' in opened) return opened;
  const height = Math.max(...LOGO_WIDTHS);
  const square = await opened.original
    .resize(height, height, { fit: 'contain', background: 'transparent' })
    .png()
    .toBuffer()
    .catch(() => undefined);
  if (!square) return UNREADABLE;
  const files = await Promise.all(
    LOGO_WIDTHS.map(async (width) => ({
      file: webpFile(width),
      bytes: await sharp(square).resize(width).webp({ quality: 92, smartSubsample: true }).toBuffer(),
    })),
  );
  return { facts: { version: versionOf(square), widths: LOGO_WIDTHS, height }, files };
}

export async function makeSizes(upload: Buffer): Promise<Resizing> {
  const opened = await openUpload(upload);
  if ('refusal' in opened) return opened;
  const { original, metadata } = opened;

  const size = metadata.autoOrient;
  const aspect = Math.min(Math.max(size.height / size.width, 1 / MAX_ASPECT), MAX_ASPECT);
  const cropped = Math.min(size.width, size.height * MAX_ASPECT);
  const widths = [...new Set(WIDTHS.map((width) => Math.min(width, cropped)))];
  const widest = Math.max(...widths);
  const height = Math.round(widest * aspect);

  // The upload is decoded once, and each size is made from these pixels.
  const decoded = await original
    .resize(widest, height)
    .flatten({ background: inks.paper })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
  if (!decoded) return UNREADABLE;
  const { data, info } = decoded;
  const pixels = sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });

  const forMail = pixels.clone().resize(MAIL_PHOTO.width, MAIL_PHOTO.height).jpeg({ mozjpeg: true });
  const files = [{ file: MAIL_PHOTO.file as string, bytes: await forMail.toBuffer() }];
  for (const width of widths) {
    const bytes = await pixels.clone().resize(width).webp({ quality: 76 }).toBuffer();
    files.push({ file: webpFile(width), bytes });
  }
  return { facts: { version: versionOf(upload), widths, height }, files };
}
