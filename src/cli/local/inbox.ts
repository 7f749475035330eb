import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { step } from '../terminal.js';
import { startDaemon, type LocalService } from './daemon.js';
import { privateFolder } from './files.js';
import { keptPort, LOOPBACK } from './ports.js';

const server = fileURLToPath(new URL('inbox-server.js', import.meta.url));

export async function startInbox(dataDir: string): Promise<LocalService> {
  step('Starting the inbox');
  const smtp = await keptPort(dataDir, 'smtp');
  const web = await keptPort(dataDir, 'inbox');
  const args = [server, privateFolder(dataDir, 'inbox'), String(smtp), String(web)];
  const stop = await startDaemon(dataDir, 'inbox', (options) => spawn(process.execPath, args, options));
  return { env: { SMTP_URL: `smtp://${LOOPBACK}:${smtp}`, INBOX_URL: `http://${LOOPBACK}:${web}` }, stop };
}
