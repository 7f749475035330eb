import { expect, it } from '@jest/globals';
import { submit } from '../support/accounts.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';
import { readDump } from './restore.js';

const { released, restore } = readDump('f9509d9');
const id = crypto.randomUUID();
const counts = { added: 2, applications: 0, known: 0, repeated: 0, unsubscribed: 0, bounced: 0, faulty: 0 };

/** The operator had taken "Notes" for the name, and the release had left "Standing" out unasked. */
const site = useSite({ SESSION_SECRET: released.secret }, async (databaseUrl) => {
  await restore(databaseUrl);
  const headings = ['Email', 'Notes', 'Standing'];
  const layout = { headerLine: 1, headings, columns: ['email', 'name', ''], dateOrder: 'month-first' };
  await query(
    databaseUrl,
    `INSERT INTO imports (id, name, state, file, preview, counts, consent) VALUES ($1, 'old.csv', 'draft', $2, $3, $4, 'A form')`,
    [
      id,
      Buffer.from(`${headings.join()}\nkeen@example.net,Mara,ok\nleft@example.net,Lee,gone`),
      { layout, counts, chosenDateOrder: '', firstRows: [], total: 2 },
      counts,
    ],
  );
});

it('a release’s draft opens with its columns, and asks about what it had left out', async () => {
  const path = `/admin/imports/${id}`;
  const desk = () => site.client().set('Cookie', released.cookies.operator);
  await desk().get('/admin/imports').expect(200);
  await eventually(async () =>
    expect((await desk().get(path).expect(200)).text).toContain('1 question first'),
  );
  expect(await site.sql(`SELECT listed->>'name' AS name FROM import_rows ORDER BY line`)).toEqual([
    { name: 'Mara' },
    { name: 'Lee' },
  ]);
  await submit(desk(), path, { column1: 'email', column2: 'name', start: true }).expect(422);
});
