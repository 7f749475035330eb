import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onStop } from '../../src/cli/lifetime.js';
import { LOOPBACK } from '../../src/cli/local/ports.js';
import { findRedis } from '../../src/cli/local/redis.js';
import { Child } from './child.js';

/** An empty folder that is removed when the command ends. */
export function scratchFolder(purpose: string): string {
  const folder = mkdtempSync(join(tmpdir(), `cart-and-table-${purpose}-`));
  onStop(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A Redis that keeps nothing on disk, so each one starts empty. */
export async function startEmptyRedis(folder: string, port: number): Promise<Child> {
  const args = ['--bind', LOOPBACK, '--port', String(port), '--save', '', '--dir', folder];
  return new Child('Redis', await findRedis(), args).prints(/Ready to accept/);
}
