import fc from 'fast-check';

const { FUZZ_RUNS } = process.env;

/** The same few cases on every run, unless FUZZ_RUNS asks for that many new ones. */
fc.configureGlobal(FUZZ_RUNS ? { numRuns: Number(FUZZ_RUNS) } : { numRuns: 200, seed: 1 });

export const anyText = fc.string({ unit: 'binary', maxLength: 30 });

/** Text made mostly of pieces that mean something to a parser. Random characters seldom get past its first check. */
export const textOf = (...pieces: string[]) =>
  fc.string({
    unit: fc.oneof(
      { weight: 15, arbitrary: fc.constantFrom(...pieces) },
      { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) },
    ),
    maxLength: 10,
  });

/** The text with a few characters cut out somewhere, and something else in their place. */
export const damaged = (whole: fc.Arbitrary<string>, insert: fc.Arbitrary<string>) =>
  fc.tuple(whole, fc.nat(), fc.nat(3), insert).map(([text, place, cut, inserted]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + inserted + text.slice(at + cut);
  });
