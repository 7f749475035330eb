import type { Environment } from '../../config/environment.js';
import { CommandError } from '../command-error.js';
import { examinePostgres, examineRedis, examineSmtp } from '../doctor/services.js';
import { examineSettings } from '../doctor/settings.js';

export async function run(env: Environment): Promise<void> {
  const { findings, settings } = await examineSettings(env);
  findings.push(
    ...(await Promise.all([examinePostgres(settings), examineRedis(settings), examineSmtp(settings)])).flat(),
  );

  for (const { verdict, text, remedy } of findings) {
    console.log(`${verdict.padEnd(6)}${text}${remedy ? `\n      ${remedy}` : ''}`);
  }
  const faults = findings.filter(({ verdict }) => verdict === 'FAULT').length;
  if (faults > 0) throw new CommandError(`\n${faults} ${faults === 1 ? 'fault' : 'faults'} to mend.`);
  console.log('\nNo faults.');
}
