import type { Environment } from '../../config/environment.js';
import { SettingsError } from '../../config/settings-error.js';
import { Settings } from '../../config/settings.js';
import { oneOffSettings } from '../command-settings.js';
import { fault, note, ok, type Diagnosis } from './diagnosis.js';

/** Also gives settings to go on with. Bad values are left out of them, so that the services still get checked. */
export async function examineSettings(
  env: Environment,
): Promise<{ diagnoses: Diagnosis[]; settings: Settings }> {
  try {
    const settings = await oneOffSettings(env);
    return { settings, diagnoses: [ok('The settings are valid.'), ...advice(settings)] };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const bad = error.faults.map((line) => [line.split(' ', 1)[0] ?? '', ''] as const);
    // A key that was meant for another origin is not sent to Stripe's own.
    if (bad.some(([name]) => name === 'STRIPE_API_URL')) bad.push(['STRIPE_SECRET_KEY', '']);
    return {
      settings: new Settings({ ...env, ...Object.fromEntries(bad), NODE_ENV: '' }),
      diagnoses: error.faults.map((line) => fault(line, 'Set it in the environment or in .env.')),
    };
  }
}

function advice({ production, https, trustProxy }: Settings): Diagnosis[] {
  if (https && trustProxy === 0) {
    const text =
      'PUBLIC_URL is HTTPS, so a proxy stands in front, but TRUST_PROXY is not set. All visitors share one limit.';
    return [
      fault(text, 'Set TRUST_PROXY to the proxy’s address, such as loopback, or to the number of proxies.'),
    ];
  }
  return production && !https
    ? [note('PUBLIC_URL is not HTTPS, so passwords and cookies travel in the clear.')]
    : [];
}
