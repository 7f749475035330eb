import { join } from 'node:path';
import type { Plugin } from 'vite';
import { club } from '../../src/club/club.js';
import type { Picture } from '../../src/club/picture.js';
import { brandFiles } from './brand.js';
import { readOriginals } from './originals.js';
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

      const files = { ...(await brandFiles(originals, club)), 'pictures.json': JSON.stringify(pictures) };
      for (const [fileName, source] of Object.entries(files)) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
