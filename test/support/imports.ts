import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import type { ImportCounts } from '../../src/club/import-fields.js';
import { openQuestions, type TableAnswers, type TablePreview } from '../../src/club/table-preview.js';
import type { useDesk } from './desk.js';
import { eventually } from './eventually.js';
import type { Site } from './site.js';

type Desk = ReturnType<typeof useDesk>;

/** Files with the columns of each service's export. Everyone in them is made up. */
export const sample = (name: string) => readFileSync(`test/samples/lists/${name}.csv`);

export const upload = (desk: Desk, list: Buffer | string, name = 'list.csv') =>
  desk.upload('/admin/imports', 'file', Buffer.from(list), name).accept('json');

/** Uploads a list, and gives the path of its preview. */
export const preview = async (desk: Desk, list: Buffer | string, name?: string) =>
  ((await upload(desk, list, name).expect(200)).body as { location: string }).location;

export const reaches = (desk: Desk, path: string, state: string) =>
  eventually(async () => {
    const view = (await desk.get(`${path}/progress`)).body as {
      state: string;
      counts: ImportCounts;
      removed: number;
      spared: number;
    };
    expect(view.state).toBe(state);
    return { ...view, path };
  }, 60_000);

/** The names of the questions that a preview still asks. */
export const questionsAt = async (desk: Desk, path: string) =>
  openQuestions(((await desk.props(path)) as unknown as { table: TablePreview }).table).map(
    ({ name }) => name,
  );

/** Uploads a list, gives any answers, agrees to its preview, and waits for the end. */
export async function bring(desk: Desk, list: Buffer | string, consent = '', answers?: TableAnswers) {
  const path = await preview(desk, list);
  await reaches(desk, path, 'draft');
  if (answers) {
    await desk.post(path, answers).expect(200);
    await reaches(desk, path, 'draft');
  }
  await desk.post(path, { ...answers, start: true, consent }).expect(200);
  return reaches(desk, path, 'done');
}

export const theLine = (site: Pick<Site, 'sql'>) =>
  site.sql<{ email: string; name: string; zip: string; plan: string; news: boolean; status: string }>(
    `SELECT email, name, zip, preferred_plan AS plan, marketing_consent AS news, status, source, created_at AS joined
     FROM subscribers WHERE kind = 'waitlist' ORDER BY place, created_at`,
  );

export const addressesInLine = async (site: Site) => (await theLine(site)).map(({ email }) => email);

/** Leaves the operator's account. */
export const emptyTheClub = (site: Site) =>
  site.sql(`
    DELETE FROM outbox; DELETE FROM subscribers; DELETE FROM imports; DELETE FROM do_not_mail;
    DELETE FROM activity_lines;
    DELETE FROM people WHERE id NOT IN (
      SELECT person_id FROM accounts UNION SELECT person_id FROM memberships WHERE person_id IS NOT NULL)`);
