import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { privateFolder, readIfThere } from './files.js';

export const LOOPBACK = '127.0.0.1';

/** Ports that `freePort` has returned, which may not be in use yet. */
const reserved = new Set<number>();

/** Rejects if the port cannot be listened on. */
export async function tryPort(port: number, host = LOOPBACK): Promise<void> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, 'listening');
  await once(server.close(), 'close');
}

/** By default from below the range that the system hands to outgoing connections, so that it stays free. */
export async function freePort(preferred?: number): Promise<number> {
  const port = preferred || randomInt(12_000, 32_000);
  if (reserved.has(port)) return freePort();
  reserved.add(port);
  return tryPort(port).then(
    () => port,
    (error: unknown) => {
      if (!preferred && (error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      return freePort();
    },
  );
}

/** The port that `name` had last time if it is still free, so that open tabs and tools keep working. */
export async function stablePort(dataDir: string, name: string): Promise<number> {
  const file = join(privateFolder(dataDir, 'run'), `${name}.port`);
  const port = await freePort(Number(readIfThere(file)));
  writeFileSync(file, String(port));
  return port;
}

/** Another program can take a port between our check and the server's start. A new try picks a new port. */
export function retryingPorts<T>(start: () => Promise<T>, tries = 3): Promise<T> {
  return start().catch((error: unknown) => {
    if (tries === 1 || !/address already in use/i.test(String(error))) throw error;
    return retryingPorts(start, tries - 1);
  });
}
