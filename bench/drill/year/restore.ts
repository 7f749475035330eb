import { until } from '../../support/until.js';
import type { Club } from './club.js';
import { RESTORE } from './plan.js';
import { fiveMinutesLater, settle } from './settle.js';
import { spendUnsaved } from './trade/lost-redemptions.js';

const FILE = 'night.dump';
const PAGE = '/admin/restore';

interface Step {
  choices: { path: string; isChosen: boolean }[];
}

/** Gives the function that puts the club back as it is now. */
export async function backUp(club: Club): Promise<() => Promise<void>> {
  const backedUp = club.diary.now;
  await club.stack.command('backup', FILE);
  return () => restore(club, backedUp);
}

async function restore(club: Club, backedUp: Date): Promise<void> {
  const { stack, desk, diary } = club;
  const { webs, workers } = stack;
  const recordLost = await spendUnsaved(club);
  const restored = diary.now;
  await webs.downDuring(() =>
    workers.downDuring(async () => {
      await stack.command('restore', FILE, '--replace');
    }),
  );
  await Promise.all([webs.ready(), workers.ready()]);
  diary.restore = { backedUp, restored };
  diary.note(RESTORE);
  for (const dead of diary.deadAddresses) if (dead.from > backedUp) dead.to = restored;

  await desk.signIn();
  await settle(club);
  // An operator whom the desk tells nothing does nothing.
  if (await desk.open(PAGE)) return fiveMinutesLater(club);
  await giveReceipts(club, backedUp);
  await recordLost();
  await answerSteps(club);
  await desk.post(`${PAGE}/release`);
  diary.restore.released = diary.now;
  await fiveMinutesLater(club);
}

async function giveReceipts({ mailboxes, desk, diary }: Club, backedUp: Date): Promise<void> {
  for (const { file } of mailboxes.receipts.filter(({ date }) => date > backedUp)) {
    await desk.upload(`${PAGE}/receipts`, 'receipt.txt', file);
    diary.note('receipts given to the desk');
  }
}

/** Each step's first button says that all is accounted for, which is so. An answer can change the steps after it. */
async function answerSteps({ desk }: Club): Promise<void> {
  await until('every step of the hold to be answered', async () => {
    const { steps } = await desk.props<{ steps: Step[] }>(PAGE);
    const open = steps.find(({ choices }) => !choices.some(({ isChosen }) => isChosen));
    if (open?.choices[0]) await desk.post(open.choices[0].path);
    return !open;
  });
}
