import { createInterface } from 'node:readline/promises';
import type { Environment } from '../../config/environment.js';
import { DataKey } from '../../database/data-key.js';
import { KeyLoss } from '../../database/key-loss.service.js';
import { openContext } from '../app.js';
import { CommandError } from '../command-error.js';
import { oneOffSettings } from '../command-settings.js';

const NOT_LOST = 'SESSION_SECRET opens the data key, so nothing is lost and nothing changed.';

/** For a key whose secret is lost for good. */
export async function run(env: Environment): Promise<void> {
  const app = await openContext(await oneOffSettings(env));
  if (app.get(DataKey).isOpen) throw new CommandError(NOT_LOST);

  const losses = await app.get(KeyLoss).losses();
  console.log('If you can still find the earlier secret, stop here and set SESSION_SECRET=new,old.');
  console.log(
    losses.length > 0 ? 'A new data key gives up, for good:' : 'Nothing is stored under the old key.',
  );
  for (const loss of losses) console.log(`  - ${loss}`);
  if ((await ask('Type "replace" to go on: ')) !== 'replace') throw new CommandError('Nothing changed.');

  if (!(await app.get(KeyLoss).replaceKey())) throw new CommandError(NOT_LOST);
  console.log('The club has a new data key. The desk’s overview says what to ask each partner for.');
}

/** The answer may be piped in. Input that ends without one is no answer. */
async function ask(question: string): Promise<string> {
  process.stderr.write(question);
  const lines = createInterface({ input: process.stdin });
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return first.done ? '' : first.value.trim();
}
