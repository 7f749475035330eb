import { fork } from 'node:child_process';
import { join } from 'node:path';
import { packageRoot } from '../config/package-root.js';
import type { Jobs } from './picture-process.js';

const PROGRAM = join(packageRoot, 'dist/src/pictures/picture-process.js');

/** Works on a picture in a process of its own, since one that has run sharp stays about 120 MB larger for good. */
export function inOwnProcess<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  return new Promise((resolve, reject) => {
    fork(PROGRAM, { serialization: 'advanced', execArgv: [] })
      .once('message', resolve)
      .on('error', reject)
      .once('close', (code, signal) => reject(new Error(`The picture process ended with ${signal ?? code}`)))
      .send({ job, input });
  });
}
