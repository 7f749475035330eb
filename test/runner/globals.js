// What a test gets when it imports '@jest/globals'.

// The sandbox's own `expect` would not know this side's `String` or `Date`, as in `expect.any(String)`.
export { expect } from 'expect';

/** @type {Record<string, unknown>} */
const none = {};
export let { afterAll, afterEach, beforeAll, beforeEach, describe, it, jest, test } = none;

/**
 * Points the exports at the file that runs next.
 * @param {Record<string, unknown>} globals
 */
export function useGlobals(globals) {
  ({ afterAll, afterEach, beforeAll, beforeEach, describe, it, jest, test } = globals);
}
