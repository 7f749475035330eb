import { afterAll, jest, test } from '@jest/globals';
import { packageRoot } from '../../src/config/package-root.js';
import { movableClock } from '../support/movable-clock.js';
import { useFirstPackage } from './first-package.js';
import { Sandbox } from './sandbox.js';

jest.setTimeout(300_000);
const box = new Sandbox();
const sendsFirstPackage = useFirstPackage();
const clock = movableClock();
afterAll(clock.remove);

test.each(['02', '20'])(
  'on a fresh npm start on day %s of a month, with no Stripe, a restaurant’s card goes all the way to a diner’s phone',
  async (day) => {
    clock.moveTo(`2031-03-${day}T20:00Z`);
    const env = { ...clock.env, STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' };
    await sendsFirstPackage(await box.spawn('npm', ['start'], { cwd: packageRoot, env }).ready());
  },
);
