import { afterAll, expect, it, jest } from '@jest/globals';
import { privacyPolicy } from '../../../src/club/privacy-policy.js';
import { CurrentOffer } from '../../../src/offer/current-offer.service.js';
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

it('a dated page moves its date when an upgrade, a plan or a setting rewords it, and only then', async () => {
  async function restartOn(day: string, settings = {}) {
    await goTo(day);
    await site.restart(settings, { worker: false });
    return dates();
  }
  expect(await restartOn('2031-04-02')).toEqual(['March 3, 2031', 'March 9, 2031']);

  jest.replaceProperty(privacyPolicy, 'summary', 'A later release words this differently.');
  expect(await restartOn('2031-04-03')).toEqual(['March 3, 2031', 'April 3, 2031']);

  await goTo('2031-04-04');
  await site.sql(`UPDATE plans SET name = 'Month by Month' WHERE id = 'monthly'`);
  await site.app.get(CurrentOffer).refresh();
  expect(await dates()).toEqual(['April 4, 2031', 'April 3, 2031']);

  const moved = { POSTAL_ADDRESS: '12 New Street, Portland, OR 97201' };
  for (const day of ['2031-04-05', '2031-04-06'])
    expect(await restartOn(day, moved)).toEqual(['April 5, 2031', 'April 5, 2031']);
});
