import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { step } from '../terminal.js';
import { startDaemon } from './daemon.js';
import { privateFolder } from './files.js';
import { stablePort, LOOPBACK } from './ports.js';

const server = fileURLToPath(new URL('inbox-server.js', import.meta.url));

export async function startInbox(dataDir: string): Promise<{ SMTP_URL: string; INBOX_URL: string }> {
  step('Starting the inbox');
  const smtp = await stablePort(dataDir, 'smtp');
  const web = await stablePort(dataDir, 'inbox');
  const args = [server, privateFolder(dataDir, 'inbox'), String(smtp), String(web)];
  await startDaemon(dataDir, 'inbox', (options) => spawn(process.execPath, args, options));
  return { SMTP_URL: `smtp://${LOOPBACK}:${smtp}`, INBOX_URL: `http://${LOOPBACK}:${web}` };
}
