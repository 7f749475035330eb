import type { DataSource } from 'typeorm';
import { portlandTime } from '../../club/times.js';
import { HOW_MOVED } from '../../database/restores/database-mark.entity.js';
import { restoreCauses, type Restore } from '../../database/restores/restore.entity.js';
import { fault, type Diagnosis } from './diagnosis.js';

/** It reads the mark itself, so it also tells of a restore that no process has noticed yet. */
export async function examineRestore(database: DataSource, publicUrl: string): Promise<Diagnosis[]> {
  const [{ isMarked }] = await database.query<[{ isMarked: boolean }]>(
    `SELECT to_regclass('database_mark') IS NOT NULL AS "isMarked"`,
  );
  if (!isMarked) return [];
  const [restore] = await database.query<Pick<Restore, 'cause' | 'dataFrom'>[]>(
    `SELECT cause, data_from AS "dataFrom" FROM restores WHERE released_at IS NULL
     UNION ALL SELECT ${HOW_MOVED}, seen_at FROM database_mark WHERE ${HOW_MOVED} IS NOT NULL
     ORDER BY 2`,
  );
  if (!restore) return [];

  const operators = await database.query<{ email: string }[]>(
    `SELECT email FROM accounts WHERE role = 'operator' ORDER BY email`,
  );
  const remedy = [
    'Packages, replacements, counters, letters, older mail and changes at Stripe are on hold.',
    'After a planned move, with nothing done since that time, run `cart-and-table moved`. Otherwise:',
    `1. These can sign in: ${operators.map(({ email }) => email).join(', ') || 'nobody'}.`,
    '   For a removed operator among them, run `cart-and-table operator remove EMAIL`.',
    '2. Find the receipts for packages sent since. Their mails’ subjects begin with “Keep this: receipt”.',
    '3. Gather the payments by hand, erasures and unsubscribes since. Stripe is read again by itself.',
    `4. Start the club, and enter them at ${publicUrl}/admin/restore.`,
  ];
  const what = `${restoreCauses[restore.cause]} Its data is from ${portlandTime(restore.dataFrom)}, Portland time.`;
  return [fault(what, remedy.join('\n      '))];
}
