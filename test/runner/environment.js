// Jest loads every module anew for each test file, in a sandbox that also slows the code down. With a whole app
// to load, that doubles a run. So Node imports the test files, and each worker loads the app once:
//
// 1. This environment runs outside the sandbox, and offers `importTestFile` to it.
// 2. `before-each-file.cjs` calls that, with the `describe`, `it` and hooks of the file whose turn it is.
// 3. `leave-empty.js` keeps Jest from running the file a second time.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { TestEnvironment } from 'jest-environment-node';
import '../../bench/support/typescript.js';
import { useGlobals } from './globals.js';

register('./import-hooks.js', import.meta.url);

// As the command does. React's development build records a stack for every element that it makes.
process.env.NODE_ENV = 'production';

// pg only warns of queries that are sent at once on one connection, as by `Promise.all` in a transaction.
process.on('warning', (warning) => {
  if (warning.message.includes('already executing a query')) throw warning;
});

export default class extends TestEnvironment {
  /** @param {ConstructorParameters<typeof TestEnvironment>} args */
  constructor(...args) {
    super(...args);
    const [, { testPath }] = args;

    /** @param {Record<string, unknown>} globals */
    this.global.importTestFile = async (globals) => {
      // Back to Node's own stack traces, which follow the source maps of what Node imports.
      Reflect.deleteProperty(Error, 'prepareStackTrace');
      useGlobals(globals);
      await import(pathToFileURL(testPath).href);
    };
  }
}
