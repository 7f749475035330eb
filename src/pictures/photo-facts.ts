import type { Picture } from '../club/picture.js';

/** What a page needs to know of a photo, without reading it. */
export interface PhotoFacts {
  /** A digest of the upload. It is part of each URL, so browsers may keep the files for good. */
  version: string;
  /** Of each WebP file, narrowest first. */
  widths: number[];
  /** Of the widest. */
  height: number;
}

/** Mail clients cannot crop, and not all of them show WebP. */
export const MAIL_PHOTO = { file: 'mail.jpg', width: 1000, height: 500 } as const;

export const webpFile = (width: number): string => `${width}.webp`;

export function webpPicture({ widths, height }: PhotoFacts, pathOf: (file: string) => string): Picture {
  const width = Math.max(...widths);
  const copies = widths.map((each) => `${pathOf(webpFile(each))} ${each}w`);
  return {
    src: pathOf(webpFile(width)),
    width,
    height,
    sources: [{ type: 'image/webp', srcSet: copies.join(', ') }],
  };
}
