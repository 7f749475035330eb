import { createRequire } from 'node:module';

/** @type {(name: '@jest/test-sequencer') => typeof import('@jest/test-sequencer')} */
const require = createRequire(import.meta.url); // Its types describe only what `require` gives.
const { default: Sequencer } = require('@jest/test-sequencer');

/** @param {import('@jest/test-result').Test} test */
const isSlow = ({ path }) => /\/test\/(cli|faults|browser|stories)\/|\/artwork\./.test(path);

/** Jest starts the slowest files first, but in a fresh clone it guesses by their size, and short files can be slow. */
export default class extends Sequencer {
  /**
   * @override
   * @param {import('@jest/test-result').Test[]} tests
   */
  async sort(tests) {
    const sorted = await super.sort(tests);
    const allTimed = sorted.every(({ duration }) => duration !== undefined);
    return allTimed ? sorted : sorted.sort((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}
