import { afterAll } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { portlandInstant } from '../../src/club/calendar.js';
import type { StagedMember } from '../../src/club/member-imports.js';
import type { TableAnswers } from '../../src/club/table-preview.js';
import type { PageProps } from '../../views/pages/index.js';
import { useDesk } from './desk.js';
import type { Desk } from './members.js';
import { movableClock } from './movable-clock.js';
import { useSite } from './site.js';

/** An empty club with no Stripe, whose clock starts at this time in Portland. */
export function useClubAt(time: string) {
  const clock = movableClock();
  const goTo = (later: string) => clock.moveTo(portlandInstant(later));
  goTo(time);
  const site = useSite(clock.env);
  afterAll(() => clock.remove());
  return { site, desk: useDesk(site), goTo };
}

/** Uploads a sheet of members, gives any answers, and gives the path of its preview. */
export async function previewMembers(desk: Desk, sheet: Buffer | string, answers?: TableAnswers) {
  const upload = desk.upload('/admin/imports/members', 'file', Buffer.from(sheet), 'members.csv');
  const path = ((await upload.accept('json').expect(200)).body as { location: string }).location;
  if (answers) await desk.post(`${path}/move`, answers).expect(200);
  return path;
}

export const previewAt = (desk: Desk, path: string) =>
  desk.props<PageProps<'admin/imports/members-preview'>>(path);

export const moveAt = (desk: Desk, path: string) =>
  desk.props<PageProps<'admin/imports/members-moved'>>(path);

/** The first page of a preview's members. */
export const stagedAt = async (desk: Desk, path: string, show = '') =>
  (await desk.props<{ list: { rows: StagedMember[] } }>(`${path}/members?show=${show}`)).list.rows;

export async function moveIn(desk: Desk, sheet: Buffer | string, answers?: TableAnswers, consent = '') {
  const path = await previewMembers(desk, sheet, answers);
  await desk.post(`${path}/move`, { ...answers, consent, start: true }).expect(200);
  return { ...(await moveAt(desk, path)), path };
}

export const memberExport = async (desk: Desk) => (await desk.get('/admin/memberships.csv').expect(200)).text;

/** The export's rows, by address. */
export async function exported(desk: Desk) {
  const rows = parse<Record<string, string>>(await memberExport(desk), { bom: true, columns: true });
  return Object.fromEntries(rows.map((row) => [row.Email ?? '', row]));
}
