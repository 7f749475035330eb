import type { Picture } from '../../club/picture.js';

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

const pathOf = (partnerId: string, { version }: PhotoFacts, file: string): string =>
  `/partners/${partnerId}/photo/${file}?v=${version}`;

export const mailPhotoPath = (partnerId: string, photo: PhotoFacts): string =>
  pathOf(partnerId, photo, MAIL_PHOTO.file);

export function pictureOf(partnerId: string, photo: PhotoFacts): Picture {
  const copies = photo.widths.map((width) => `${pathOf(partnerId, photo, webpFile(width))} ${width}w`);
  return {
    src: mailPhotoPath(partnerId, photo),
    width: Math.max(...photo.widths),
    height: photo.height,
    sources: [{ type: 'image/webp', srcSet: copies.join(', ') }],
  };
}
