import { peakResidentBytes, residentBytes } from '../rig/machine.js';
import { atMost, megabytes, whole, type Finding, type Row } from '../rig/report.js';
import { median, ratio } from '../rig/rounds.js';
import { newApplications } from '../rig/samples.js';
import { BROWSER, Site } from '../rig/site.js';
import { fillWallet } from '../rig/wallet.js';
import { wrk } from '../rig/wrk.js';
import type { Child } from '../support/child.js';

const LIMIT_BYTES = 220e6;
const LEVEL = 1.05;

/** Visitors, members and applicants all at once, as fast as they are answered, while the worker sends the mail. */
export const memory: Row = async ({ quick }) => {
  const seconds = quick ? 40 : 300;
  const site = await Site.start({ limits: false });
  const worker = await site.startWorker();
  const member = { ...BROWSER, ...(await fillWallet(site)) };

  const samples = { web: [] as number[], worker: [] as number[] };
  const sampling = setInterval(() => {
    samples.web.push(residentBytes(site.web));
    samples.worker.push(residentBytes(worker));
  }, 1000);
  const totals = await Promise.all([
    wrk({ url: site.url, headers: BROWSER }, seconds, 16),
    wrk({ url: `${site.url}/account/cards`, headers: member }, seconds, 8),
    wrk(newApplications(site.url), seconds, 8),
  ]).finally(() => clearInterval(sampling));

  const requests = totals.reduce((sum, total) => sum + total.requests, 0);
  return [
    ...findings(site.web, samples.web, `${whole(requests)} requests in ${seconds} s`),
    ...findings(worker, samples.worker, `${whole(site.sink.taken.length)} mails in ${seconds} s`),
  ];
};

/** The first fifth of the time is left out of the trend, since code is still being compiled in it. */
function findings(child: Child, samples: number[], work: string): Finding[] {
  const fifth = Math.floor(samples.length / 5);
  const [early, late] = [median(samples.slice(fifth, 2 * fifth)), median(samples.slice(-fifth))];
  const peak = peakResidentBytes(child);
  return [
    {
      measure: `Memory of the ${child.name} process, peak`,
      figures: work,
      result: megabytes(peak),
      target: `< ${megabytes(LIMIT_BYTES)}`,
      met: peak < LIMIT_BYTES,
    },
    {
      measure: `Memory of the ${child.name} process, last fifth / second`,
      figures: `${megabytes(late)} / ${megabytes(early)}`,
      ...atMost(LEVEL, ratio([late], [early])),
    },
  ];
}
