export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/test/runner/global-setup.js',
  globalTeardown: '<rootDir>/test/runner/global-teardown.js',
  testSequencer: '<rootDir>/test/runner/sequencer.js',
  testEnvironment: '<rootDir>/test/runner/environment.js',
  setupFilesAfterEnv: ['<rootDir>/test/runner/before-each-file.cjs'],
  transform: { '\\.ts$': '<rootDir>/test/runner/leave-empty.js' },
  // This only ends a test that hangs. On a busy machine a sound one can take several times as long.
  testTimeout: 180_000,
  // Enough to keep two cores busy while some tests wait out a retry or a timeout.
  maxWorkers: 4,
  workerIdleMemoryLimit: '900MB',
  // On a busy machine a worker that holds the app needs more than Jest's half second to exit.
  workerGracefulExitTimeout: 5000,
};
