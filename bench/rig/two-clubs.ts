import { CommandError } from '../../src/cli/command-error.js';
import { seedClub } from './seed.js';
import { Site, type Headers } from './site.js';

export const LARGE = 100_000;

export interface Club {
  site: Site;
  size: number;
  operator: Headers;
  partnerId: string;
  someone: { name: string; email: string };
}

export type Clubs = Record<'large' | 'small', Club>;

/** The same club twice, once with ten times the people. */
export async function openClubs(): Promise<Clubs> {
  return { large: await openClub(LARGE), small: await openClub(LARGE / 10) };
}

async function openClub(size: number): Promise<Club> {
  const site = await Site.start({ limits: false });
  const operator = await site.signIn('operator');
  const partnerId = await seedClub(site, operator, size);
  const [someone] = await site.sql<Club['someone']>('SELECT name, email FROM subscribers WHERE place = 501');
  if (!someone) throw new CommandError('The waitlist was not seeded.');
  return { site, size, operator, partnerId, someone };
}
