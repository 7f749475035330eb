import { fork } from 'node:child_process';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { packageRoot } from '../config/package-root.js';
import type { Resizing } from './photo-sizes.js';
import type { Jobs } from './picture-process.js';

const PROGRAM = join(packageRoot, 'dist/src/pictures/picture-process.js');

const LONGEST_MS = 90_000;

/** Each process can take some hundreds of megabytes. */
const inTurn = pLimit(1);

/** The process ran out of time or memory, or its decoder crashed. */
class Killed extends Error {}

/**
 * Works on a picture in a process of its own, since one that has run sharp stays about 120 MB larger for good.
 * That process decodes files from anywhere, so it is given none of the club's settings.
 */
export function inOwnProcess<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  // eslint-disable-next-line no-restricted-properties -- No setting: on some hosts Node.js needs it to start.
  const env = { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH };
  return inTurn(
    () =>
      new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
        fork(PROGRAM, { serialization: 'advanced', execArgv: [], env, timeout: LONGEST_MS })
          .once('message', resolve)
          .on('error', reject)
          .once('close', (code, signal) =>
            reject(new (signal ? Killed : Error)(`The picture process ended with ${signal ?? code}`)),
          )
          // A process that is gone before it has read this is reported as it closes.
          .send({ job, input }, () => undefined);
      }),
  );
}

export const resizeUpload = (kind: 'photo' | 'logo', upload: Buffer): Promise<Resizing> =>
  inOwnProcess(kind, upload).catch((error: unknown) => {
    if (!(error instanceof Killed)) throw error;
    return {
      refusal: 'That picture took too much to read. Make it smaller, or export it as an ordinary JPEG.',
    };
  });
