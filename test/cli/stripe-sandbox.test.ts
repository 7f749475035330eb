import { expect, it } from '@jest/globals';
import { runProgram } from '../support/restores.js';
import { LIVE_KEY, startStripe, TEST_KEY } from '../support/stripe/server.js';

it('test:stripe refuses a live key, and a sandbox that a club is connected to', async () => {
  const stripe = await startStripe();
  const configure = (key: string) =>
    runProgram(process.execPath, ['test/stripe/jest.config.js'], {
      env: { STRIPE_SECRET_KEY: key, STRIPE_API_URL: stripe.url },
    });
  try {
    stripe.test.addPrice(900, 1);
    expect(await configure(TEST_KEY)).toMatchObject({ code: 0 });
    expect(await configure(LIVE_KEY)).toMatchObject({ code: 1, output: expect.stringContaining('live key') });
    stripe.test.addPrice(2500, 1, { metadata: { club_plan: 'monthly' } });
    expect(await configure(TEST_KEY)).toMatchObject({
      code: 1,
      output: expect.stringContaining('A club is connected'),
    });
  } finally {
    await stripe.stop();
  }
});
