import { join } from 'node:path';
import { freePort, LOOPBACK } from '../../src/cli/local/ports.js';
import { Child } from '../support/child.js';
import { onServerCore } from './machine.js';

export interface Server {
  server: Child;
  url: string;
}

/** Runs a program from bench/peers on the server's core, and waits until it says that it is ready. */
export async function runPeer(name: string, env: Record<string, string>): Promise<Child> {
  const bench = join(import.meta.dirname, '..');
  const args = ['--import', join(bench, 'support/typescript.js'), join(bench, `peers/${name}.ts`)];
  const peer = new Child(name, process.execPath, args, { env });
  return onServerCore(await peer.prints(/Ready/));
}

export async function servePeer(name: string, env: Record<string, string>): Promise<Server> {
  const port = await freePort();
  return { server: await runPeer(name, { ...env, PORT: String(port) }), url: `http://${LOOPBACK}:${port}` };
}
