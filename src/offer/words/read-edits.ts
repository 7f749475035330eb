import type { EntityManager } from 'typeorm';
import type { Edit } from '../../club/passages.js';
import type { Picture } from '../../club/picture.js';
import { webpFile, webpPicture, type PhotoFacts } from '../../pictures/photo-facts.js';
import { StoredEdit } from './stored-edit.entity.js';

export const picturePath = (version: string, file: string): string => `/pictures/${version}/${file}`;

/** Narrowest first. */
export const picturePaths = ({ version, widths }: PhotoFacts): string[] =>
  widths.map((width) => picturePath(version, webpFile(width)));

export const sitePicture = (photo: PhotoFacts): Picture =>
  webpPicture(photo, (file) => picturePath(photo.version, file));

export async function readEdits(manager: EntityManager): Promise<Edit[]> {
  const rows = await manager.find(StoredEdit, { order: { part: 'ASC', slug: 'ASC' } });
  return rows.map(({ photo, ...edit }) => ({ ...edit, picture: photo && sitePicture(photo) }));
}
