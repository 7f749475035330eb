import { afterAll, expect, it } from '@jest/globals';
import { useDesk } from '../../support/desk.js';
import { movableClock } from '../../support/movable-clock.js';
import { useSite } from '../../support/site.js';

const clock = movableClock();
clock.moveTo('2031-03-03T20:00:00Z');
const site = useSite(clock.env);
const desk = useDesk(site);
afterAll(clock.remove);

const dateOf = async (path: string) => /Last Updated: ([^<]+)/.exec((await desk.get(path)).text)?.[1];
const dates = () => Promise.all(['/terms-of-service', '/privacy-policy'].map(dateOf));
async function goTo(day: string) {
  clock.moveTo(`${day}T20:00:00Z`);
  await desk.signInAgain();
}

it('with no setting, a legal page is from today until the owner edits or adopts it', async () => {
  await desk.post('/admin/site/terms-of-service/governing-law', { body: 'Oregon law applies.' }).expect(200);
  await goTo('2031-03-09');
  expect(await dates()).toEqual(['March 3, 2031', 'March 9, 2031']);

  const asks = async (part: string) => (await desk.get(`/admin/site/${part}`)).text.includes('Adopt it');
  expect(await Promise.all(['terms-of-service', 'privacy-policy', 'faq'].map(asks))).toEqual([
    false,
    true,
    false,
  ]);
  await desk.post('/admin/site/privacy-policy/summary/dating').expect(200);
  await goTo('2031-04-01');
  await desk.post('/admin/site/privacy-policy/summary/dating').expect(409);
  expect([await dates(), await asks('privacy-policy')]).toEqual([['March 3, 2031', 'March 9, 2031'], false]);
});
