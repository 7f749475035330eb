export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/test/runner/global-setup.js',
  globalTeardown: '<rootDir>/test/runner/global-teardown.js',
  testRunner: '<rootDir>/test/runner/run-file.js',
  testSequencer: '<rootDir>/test/runner/sequencer.js',
  transform: {},
  testTimeout: 60_000,
  // Enough to keep two cores busy while some tests wait out a retry or a timeout.
  maxWorkers: 4,
  workerIdleMemoryLimit: '900MB',
  // On a busy machine a worker that holds the app needs more than Jest's half second to exit.
  workerGracefulExitTimeout: 5000,
};
