import type { Environment } from '../../config/environment.js';
import { CommandError } from '../command-error.js';
import { examinePostgres, examineRedis, examineSmtp } from '../doctor/services.js';
import { examineSettings } from '../doctor/settings.js';
import { examineStripe } from '../doctor/stripe.js';

export async function run(env: Environment): Promise<void> {
  const { diagnoses, settings } = await examineSettings(env);
  diagnoses.push(
    ...(
      await Promise.all([
        examinePostgres(settings),
        examineRedis(settings),
        examineSmtp(settings),
        examineStripe(settings),
      ])
    ).flat(),
  );

  for (const { verdict, text, remedy } of diagnoses) {
    console.log(`${verdict.padEnd(6)}${text}${remedy ? `\n      ${remedy}` : ''}`);
  }
  const faults = diagnoses.filter(({ verdict }) => verdict === 'FAULT').length;
  if (faults > 0) throw new CommandError(`\n${faults} ${faults === 1 ? 'fault' : 'faults'} to mend.`);
  console.log('\nNo faults.');
}
