import { peakBytesDuring } from '../rig/machine.js';
import { atMost, megabytes, type Finding } from '../rig/report.js';
import { interleave, median, ratio } from '../rig/rounds.js';
import { sendLetter } from '../rig/samples.js';
import { LARGE, type Club, type Clubs } from '../rig/two-clubs.js';
import { until } from '../support/until.js';

/** Peak memory varies by this much between two runs of the same work. */
const SAME_MEMORY = 1.1;

/** Work that reads the whole list takes no more memory in the large club than in the small one. */
export async function peaksAtScale(clubs: Clubs, quick: boolean): Promise<Finding[]> {
  return [
    await peaks('an export', clubs, quick ? 1 : 3, exportWaitlist),
    await peaks('starting a letter', clubs, 1, ({ site, operator }) =>
      peakBytesDuring(site.web, () => sendLetter(site, operator)),
    ),
    await peaks('sending a letter', clubs, 1, (club) => sendSome(club, quick ? 1000 : 4000)),
  ];
}

export async function peaks(
  what: string,
  clubs: Clubs,
  rounds: number,
  peak: (club: Club) => Promise<number>,
): Promise<Finding> {
  const { large, small } = await interleave(rounds, {
    large: () => peak(clubs.large),
    small: () => peak(clubs.small),
  });
  return {
    measure: `Peak memory for ${what}, 100,000 / 10,000`,
    figures: `${megabytes(median(large))} / ${megabytes(median(small))}`,
    ...atMost(SAME_MEMORY, ratio(large, small)),
  };
}

/** The small club exports ten times, so both make as much garbage and only the file's length differs. */
const exportWaitlist = ({ site, size, operator }: Club): Promise<number> =>
  peakBytesDuring(site.web, async () => {
    for (let rows = 0; rows < LARGE; rows += size) await site.get('/admin/waitlist.csv', operator);
  });

/** The worker's peak over the same number of mails, with the rest of the letter still waiting. */
async function sendSome({ site }: Club, count: number): Promise<number> {
  const worker = await site.startWorker();
  const sent = (): Promise<void> => until(`${count} mails`, () => site.sink.taken.length >= count);
  return peakBytesDuring(worker, sent).finally(() => worker.stop());
}
