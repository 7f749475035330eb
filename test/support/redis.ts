import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from './ports.js';

/** A real Redis that keeps nothing on disk, so it comes back empty after a stop. */
export async function startRedis() {
  const port = await freePort();
  let server: ChildProcess | undefined;

  async function start() {
    const options = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', tmpdir()];
    const started = spawn(process.env.TEST_REDIS_SERVER ?? '', options, {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    server = started;
    await new Promise((resolve, reject) => {
      started.stdout.on('data', (output) => {
        if (String(output).includes('Ready to accept')) resolve(undefined);
      });
      started.once('exit', () => reject(new Error('Redis did not start')));
    });
  }

  async function stop() {
    const stopping = server;
    server = undefined;
    if (stopping?.kill('SIGKILL')) await once(stopping, 'exit');
  }

  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop };
}
