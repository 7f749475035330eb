// Jest's own runner loads every module anew for each test file, in a sandbox that also slows the code down.
// With a whole app to load, that was a large part of a run. This one lets Node import the file, so each worker
// loads the app once. Jest still collects, times and reports the tests, but `jest.mock` has no effect.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { ModernFakeTimers } from '@jest/fake-timers';
import circus from 'jest-circus/runner';
import '../../bench/support/typescript.js';
import { useGlobals } from './globals.js';

register('./import-hooks.js', import.meta.url);

// As the command does. React's development build records a stack for every element that it makes.
process.env.NODE_ENV = 'production';

/**
 * @param {import('@jest/types').Config.GlobalConfig} globalConfig
 * @param {import('@jest/types').Config.ProjectConfig} config
 * @param {import('@jest/environment').JestEnvironment} environment
 * @param {import('jest-runtime').default} runtime
 * @param {unknown[]} rest
 * @returns {Promise<unknown>}
 */
export default function runFile(globalConfig, config, environment, runtime, ...rest) {
  // Jest's own formatter knows the source maps of only the files that Jest compiled.
  Reflect.deleteProperty(Error, 'prepareStackTrace');
  environment.fakeTimersModern = new ModernFakeTimers({ config, global: globalThis });
  runtime.unstable_shouldLoadAsEsm = () => true;
  runtime.unstable_importModule = (path) => {
    useGlobals(runtime.requireModuleOrMock(path, '@jest/globals'));
    return import(pathToFileURL(path).href);
  };
  return circus.default(globalConfig, config, environment, runtime, ...rest);
}
