// `npm run dev`. This process runs the local services. The app is a child process, restarted after each change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { watch } from 'chokidar';
import { readEnvironment, type Environment } from '../config/environment.js';
import { packageRoot } from '../config/package-root.js';
import { Settings } from '../config/settings.js';
import { onStop, runToEnd, untilStopped } from './lifetime.js';
import { startServices } from './local/services.js';
import { step } from './terminal.js';

const WATCHED = ['src', 'views', 'client', 'migrations'].map((folder) => join(packageRoot, folder));

/** Runs a script of the checkout. `exited` resolves to whether it succeeded. */
function node(args: string[], env?: Environment): { exited: Promise<boolean>; stop: () => Promise<boolean> } {
  const child = spawn(process.execPath, args, { cwd: packageRoot, env, stdio: 'inherit' });
  const exited = once(child, 'exit').then(([code]) => code === 0);
  return { exited, stop: () => (child.kill(), exited) };
}

await runToEnd(async () => {
  const local = await startServices(new Settings({ ...readEnvironment(), NODE_ENV: 'development' }));
  const env = { ...process.env, ...local, NODE_ENV: 'development' };
  const startApp = (): ReturnType<typeof node> => node(['dist/src/main.js', 'start'], env);

  let app = startApp();
  let build: typeof app | undefined;
  let changes = 0;
  let stopped = false;
  onStop(() => {
    stopped = true;
    return Promise.all([build?.stop(), app.stop()]);
  });

  async function reload(change: number): Promise<void> {
    const isLatest = (): boolean => change === changes && !stopped;
    await sleep(100); // One save, or a checkout, is several changes in a row.
    await build?.exited;
    if (!isLatest()) return;
    build = node(['scripts/set-up.js', 'dev']);
    if (await build.exited) {
      if (isLatest()) await app.stop();
      if (isLatest()) app = startApp();
    } else if (isLatest()) {
      step('The build failed. Waiting for the next change');
    }
  }

  watch(WATCHED, { ignoreInitial: true }).on('all', () => void reload(++changes));
  await untilStopped();
});
