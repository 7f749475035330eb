import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { privateFolder, readIfThere } from './files.js';

export const LOOPBACK = '127.0.0.1';

/** Listens for a moment, and gives the port. Port 0 asks for any free one. */
export async function tryPort(port: number, host = LOOPBACK): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, 'listening');
  const address = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address.port;
}

/** The port that `name` had last time if it is still free, so that open tabs and tools keep working. */
export async function keptPort(dataDir: string, name: string): Promise<number> {
  const file = join(privateFolder(dataDir, 'run'), `${name}.port`);
  const port = await tryPort(Number(readIfThere(file) ?? 0)).catch(() => tryPort(0));
  writeFileSync(file, String(port));
  return port;
}
