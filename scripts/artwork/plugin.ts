import { join } from 'node:path';
import type { Plugin } from 'vite';
import { originalClub } from '../../src/club/club.js';
import type { Picture } from '../../src/club/picture.js';
import { BRAND_SCENE } from '../../src/pictures/brand-names.js';
import { drawBrand } from '../../src/pictures/brand.js';
import { mailPictures } from './mail-pictures.js';
import { LOGO, readOriginals, type Original } from './originals.js';
import { type Publish, publishPicture } from './pictures.js';

/**
 * Builds everything that comes from `client/art`: each picture's hashed files, `pictures.json` that
 * lists them for the server, and the icons, the mail's logo and the link preview at fixed addresses.
 */
export function artwork(): Plugin {
  let folder = '';

  return {
    name: 'artwork',
    configResolved({ root }) {
      folder = join(root, 'client/art');
    },
    buildStart() {
      this.addWatchFile(folder);
    },
    async generateBundle() {
      const publish: Publish = (name, source) =>
        `/${this.getFileName(this.emitFile({ type: 'asset', name, source }))}`;

      const originals = await readOriginals(folder);
      const pictures: Record<string, Picture> = {};
      for (const [name, original] of originals) pictures[name] = await publishPicture(original, publish);

      const needed = (name: string): Original => {
        const original = originals.get(name);
        if (!original) throw new Error(`client/art needs a picture named "${name}", such as ${name}.svg.`);
        return original;
      };
      const files = {
        ...(await drawBrand({ mark: needed(LOGO), scene: needed(BRAND_SCENE), words: originalClub })),
        ...(await mailPictures(needed)),
        'pictures.json': JSON.stringify(pictures),
      };
      for (const [fileName, source] of Object.entries(files)) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
