import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '../terminal.js';
import { startDaemon } from './daemon.js';
import { storedSecret, privateFolder } from './files.js';
import { stablePort, LOOPBACK } from './ports.js';
import { findOrInstall } from './programs.js';

export function findRedis(): Promise<string> {
  return findOrInstall({
    title: 'Redis',
    command: 'redis-server',
    conda: 'redis-server',
    apt: 'redis-server',
    brew: 'redis',
    setting: 'REDIS_URL',
  });
}

export async function startRedis(dataDir: string, program: string): Promise<{ REDIS_URL: string }> {
  step('Starting Redis');
  const folder = privateFolder(dataDir, 'redis');
  const password = storedSecret(dataDir, 'redis');
  const port = await stablePort(dataDir, 'redis');
  const config = [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${password}`,
    'maxmemory-policy noeviction',
    'stop-writes-on-bgsave-error no',
  ];
  const start = (): Promise<void> =>
    startDaemon(dataDir, 'redis', (options) => {
      // The settings go in on stdin, since other users can read a command line.
      const redis = spawn(program, ['-'], { ...options, cwd: folder, env: {} });
      redis.stdin?.write(config.join('\n') + '\n');
      return redis;
    });
  // A snapshot that is damaged, or from a newer Redis, can go: the queue is refilled from Postgres.
  await start().catch(() => {
    rmSync(join(folder, 'dump.rdb'), { force: true });
    return start();
  });
  return { REDIS_URL: `redis://:${password}@${LOOPBACK}:${port}` };
}
