import { jest, test } from '@jest/globals';
import { packageRoot } from '../../src/config/package-root.js';
import { useFirstPackage } from './first-package.js';
import { Sandbox } from './sandbox.js';

jest.setTimeout(300_000);
const box = new Sandbox();
const sendsFirstPackage = useFirstPackage();

test('on a fresh npm start with no Stripe, a restaurant’s card goes all the way to a diner’s phone', async () => {
  const env = { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' };
  await sendsFirstPackage(await box.spawn('npm', ['start'], { cwd: packageRoot, env }).ready());
});
