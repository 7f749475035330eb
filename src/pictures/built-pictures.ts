import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Picture } from '../club/picture.js';
import { clientDir } from '../config/package-root.js';

let pictures: Partial<Record<string, Picture>> | undefined;

/** A picture of `client/art`, as the build made it. */
export function builtPicture(name: string): Picture {
  pictures ??= JSON.parse(readFileSync(join(clientDir, 'pictures.json'), 'utf8')) as Record<string, Picture>;
  const picture = pictures[name];
  if (!picture) throw new Error(`There is no picture named "${name}" in client/art`);
  return picture;
}
