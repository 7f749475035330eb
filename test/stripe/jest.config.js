import base from '../../jest.config.js';

const key = process.env.STRIPE_SECRET_KEY;
if (key && !/^[sr]k_test_/.test(key)) {
  console.error('STRIPE_SECRET_KEY is not a test key. These tests charge cards, so they refuse a live key.');
  process.exit(1);
}

/** These tests need no database and no browser. A real test clock can take minutes. */
export default {
  ...base,
  rootDir: '../..',
  testMatch: ['**/*.stripe.ts'],
  globalSetup: undefined,
  globalTeardown: undefined,
  testTimeout: 600_000,
  verbose: true,
};
