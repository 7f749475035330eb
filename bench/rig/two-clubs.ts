import { CommandError } from '../../src/cli/command-error.js';
import type { Extent } from './history.js';
import { draftMove, seedClub } from './seed.js';
import { Site, type Headers } from './site.js';

export const LARGE = 100_000;

export interface Club {
  site: Site;
  size: number;
  operator: Headers;
  partnerId: string;
  /** The path of a sheet of members that waits to be moved in. */
  draft: string;
  someone: { name: string; email: string };
}

export type Clubs = Record<'large' | 'small', Club>;

/** The same club twice, once with ten times the people. */
export async function openClubs(months: number): Promise<Clubs> {
  return {
    large: await openClub({ size: LARGE, months }),
    small: await openClub({ size: LARGE / 10, months }),
  };
}

export async function openClub(extent: Extent): Promise<Club> {
  const site = await Site.start({ limits: false });
  const operator = await site.signIn('operator');
  const partnerId = await seedClub(site, operator, extent);
  const draft = await draftMove(site, operator, extent.size / 50);
  // What autovacuum would have done by now.
  await site.sql('VACUUM ANALYZE');
  const [someone] = await site.sql<Club['someone']>('SELECT name, email FROM subscribers WHERE place = 501');
  if (!someone) throw new CommandError('The waitlist was not seeded.');
  return { site, size: extent.size, operator, partnerId, draft, someone };
}
