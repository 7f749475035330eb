import { stopAll } from '../../src/cli/lifetime.js';
import { peakResidentBytes } from '../rig/machine.js';
import { atMost, megabytes, whole, type Finding, type Row } from '../rig/report.js';
import { ratio } from '../rig/rounds.js';
import { draftLetter } from '../rig/samples.js';
import { seedReaders } from '../rig/seed.js';
import { Site } from '../rig/site.js';
import { until } from '../support/until.js';

const SHORT = 10_000;
const ANSWER_WITHIN_MS = 1000;
const START_WITHIN_MS = 5000;

/** Two runs of one letter differ by a few percent, by when their garbage happens to be collected. */
const SAME_MEMORY = 1.05;

interface Run {
  answerMs: number;
  startMs: number;
  peakBytes: number;
}

/** Each letter runs until as many mails have left as the short one has. */
export const longLetter: Row = async ({ quick }) => {
  const people = quick ? 100_000 : 1_000_000;
  const short = await send(SHORT);
  const long = await send(people);
  const within = (measure: string, figure: 'answerMs' | 'startMs', most: number): Finding => ({
    measure: `A letter to ${whole(people)} people ${measure}`,
    figures: `${whole(short[figure])} ms for ${whole(SHORT)}`,
    result: `${whole(long[figure])} ms`,
    target: `≤ ${whole(most)} ms`,
    met: long[figure] <= most,
  });
  return [
    within('answers in', 'answerMs', ANSWER_WITHIN_MS),
    within('starts in', 'startMs', START_WITHIN_MS),
    {
      measure: `Its peak memory, web and worker / that of one to ${whole(SHORT)}`,
      figures: `${megabytes(long.peakBytes)} / ${megabytes(short.peakBytes)}`,
      ...atMost(SAME_MEMORY, ratio([long.peakBytes], [short.peakBytes])),
    },
  ];
};

async function send(people: number): Promise<Run> {
  const site = await Site.start();
  await seedReaders(site, people);
  const operator = await site.signIn('operator');
  const worker = await site.startWorker();
  const letter = await draftLetter(site, operator);
  await site.get(letter, operator);

  const asked = performance.now();
  await site.post(`${letter}/dispatch`, {}, operator);
  const answerMs = performance.now() - asked;
  await until(`${SHORT} mails`, () => site.sink.taken.length >= SHORT, { seconds: 600 });
  const startMs = (site.sink.taken[0]?.at ?? NaN) - asked;
  const peakBytes = peakResidentBytes(site.web) + peakResidentBytes(worker);
  await stopAll();
  return { answerMs, startMs, peakBytes };
}
