import { fork } from 'node:child_process';
import { join } from 'node:path';
import { packageRoot } from '../../config/package-root.js';
import type { Resizing } from './photo-sizes.js';

const RESIZER = join(packageRoot, 'dist/src/partners/photos/resizer.js');

/** Resizes in a process of its own, since one that has run sharp stays about 120 MB larger for good. */
export function resizePhoto(upload: Buffer): Promise<Resizing> {
  return new Promise((resolve, reject) => {
    fork(RESIZER, { serialization: 'advanced', execArgv: [] })
      .once('message', resolve)
      .on('error', reject)
      .once('close', (code, signal) => reject(new Error(`The photo resizer ended with ${signal ?? code}`)))
      .send(upload);
  });
}
