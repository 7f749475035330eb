import { whole, type Row } from '../rig/report.js';
import { sendLetter, timeReset } from '../rig/samples.js';
import { seedReaders } from '../rig/seed.js';
import { Site } from '../rig/site.js';
import { until } from '../support/until.js';

const LIMITS = { perSecond: 14, connections: 3 };
const LEAST_SHARE = 0.8;
const MOST_REFUSALS_A_MAIL = 1 / 5;
const RESET_WITHIN_MS = 5000;

/** A letter through a server with a new SES account's limits, which no setting tells the worker. */
export const throttled: Row = async ({ quick }) => {
  const count = quick ? 400 : 1500;
  const site = await Site.start();
  const { sink } = site;
  sink.limits = LIMITS;
  await seedReaders(site, count);
  const operator = await site.signIn('operator');
  await site.startWorker();

  const began = performance.now();
  await sendLetter(site, operator);
  const resets: number[] = [];
  for (const share of [0.1, 0.4, 0.7]) {
    await until('the letter to go on', () => sink.taken.length > share * count, { seconds: 600 });
    resets.push(await timeReset(site));
  }
  const mails = count + resets.length;
  await until('the whole letter', () => sink.taken.length >= mails, { seconds: 600 });
  const perSecond = mails / ((performance.now() - began) / 1000);
  const slowest = Math.max(...resets);

  return [
    {
      measure: `Mail through a server that allows ${LIMITS.perSecond} a second on ${LIMITS.connections} connections`,
      figures: `${perSecond.toFixed(1)} a second, over ${whole(mails)} mails`,
      result: `${whole((100 * perSecond) / LIMITS.perSecond)}%`,
      target: `≥ ${100 * LEAST_SHARE}%`,
      met: perSecond >= LEAST_SHARE * LIMITS.perSecond,
    },
    {
      measure: 'Refusals for each mail',
      figures: `${whole(sink.throttled)} refusals`,
      result: (sink.throttled / mails).toFixed(2),
      target: `< ${MOST_REFUSALS_A_MAIL}`,
      met: sink.throttled / mails < MOST_REFUSALS_A_MAIL,
    },
    {
      measure: 'A reset asked for meanwhile, the slowest',
      figures: `Of ${resets.length}`,
      result: `${whole(slowest)} ms`,
      target: `≤ ${whole(RESET_WITHIN_MS)} ms`,
      met: slowest <= RESET_WITHIN_MS,
    },
  ];
};
