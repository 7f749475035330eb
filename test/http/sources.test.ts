import { describe, expect, it } from '@jest/globals';
import { personOf, useDesk } from '../support/desk.js';
import { cashMember } from '../support/members.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin, joinWaitlist } from '../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);

const sourceOf = async (email: string) =>
  (await site.sql<{ source: string }>('SELECT source FROM subscribers WHERE email = $1', [email]))[0]?.source;

describe('sources', () => {
  it.each([
    ['the field, as given', { source: 'June Market <A5>' }, '/?source=other', 'June Market <A5>'],
    ['100 whole characters of a longer one', { source: '🌮'.repeat(101) }, '/', '🌮'.repeat(100)],
    ['utm_source in the Referer', {}, '/?source=b&utm_source=Insta%20gram', 'Insta gram'],
    ['source in the Referer', { source: '' }, '/?source=flyer', 'flyer'],
    ['nothing from the club’s own page', {}, '/faq', ''],
    ['nothing from what is not text', { source: ['a'], ref: { a: 1 } }, '/?source=%00', ''],
  ])('an entry keeps %s', async (_, fields, from, source) => {
    const email = newEmail();
    const post = site.post('/waitlist', { name: 'Test Diner', email, ...fields });
    const { headers } = await post.set('Referer', site.url + from).expect(200);
    expect(await sourceOf(email)).toBe(source);
    expect(headers['set-cookie']).toBeUndefined();
  });

  it('a later post changes no source', async () => {
    const { email } = await joinWaitlist(site);
    await site.post('/waitlist', { name: 'Stranger', email, source: 'late' }).expect(200);
    expect(await sourceOf(email)).toBe('');
  });

  it('a shared page is the same whatever its query, and sets no cookie', async () => {
    const tagged = await site
      .client()
      .get('/?utm_source=zebra&ref=0123456789abcdef')
      .set('Referer', 'https://zebra.example/');
    expect(tagged.text).not.toMatch(/zebra|0123456789abcdef/);
    expect(tagged.headers['set-cookie']).toBeUndefined();
    expect((await site.client().get('/')).text).toBe(tagged.text);
  });

  it('the overview counts joined, confirmed and members by source, and the export ends with it', async () => {
    await askToJoin(site, { source: 'radio' });
    await joinWaitlist(site, { source: 'radio' });
    const { email } = await joinWaitlist(site, { source: 'radio' });
    await desk
      .post(`${(await personOf(site, email)).path}/months`, { months: 1, reason: 'Cash' })
      .expect(200);
    await cashMember(site, desk, 1);
    const { sources } = await desk.props<{ sources: { rows: object[] } }>('/admin');
    expect(sources.rows).toContainEqual({ source: 'radio', joined: 3, confirmed: 2, members: 1 });
    const { text } = await desk.get(`/admin/waitlist.csv?q=${email}`);
    expect(text).toMatch(/,"Source"\r\n.*,"radio"\r\n$/);
  });
});

describe('referrals', () => {
  type Member = Awaited<ReturnType<typeof joinWaitlist>>;
  const pageOf = async ({ entry }: Pick<Member, 'entry'>) =>
    (await site.client().get('/waitlist/entry').query({ token: entry.token }).expect(200)).text;
  const codeOf = async (person: Member) => /\/\?ref=(\w+)/.exec(await pageOf(person))?.[1];

  it('only a confirmed person has a link, and only confirmed friends count', async () => {
    const host = await joinWaitlist(site);
    const ref = await codeOf(host);
    expect(await pageOf(await askToJoin(site, { ref }))).not.toContain('?ref=');
    expect(await pageOf(host)).toContain('No friends have confirmed');
    const friend = await joinWaitlist(site, { ref: `${ref}.` });
    expect(await pageOf(host)).toContain('1 friend has confirmed');
    expect(await sourceOf(friend.email)).toBe('friend');
  });

  it('nobody counts for themselves, and one mailbox counts once', async () => {
    const host = await joinWaitlist(site, { email: 'host+pdx@example.com' });
    const ref = await codeOf(host);
    for (const email of ['host@example.com', 'host+2@example.com']) await joinWaitlist(site, { email, ref });
    expect(await pageOf(host)).toContain('No friends have confirmed');
    for (const email of ['pal@example.com', 'pal+2@example.com']) await joinWaitlist(site, { email, ref });
    expect(await pageOf(host)).toContain('1 friend has confirmed');
  });

  it('the operator sees who brings the most and invites them first, and no place changes', async () => {
    const host = await joinWaitlist(site);
    const ref = await codeOf(host);
    const places = () =>
      site.sql('SELECT email, place FROM subscribers WHERE place IS NOT NULL ORDER BY place');
    const before = await places();
    for (let friends = 0; friends < 2; friends++) await joinWaitlist(site, { ref });
    const { id, path } = await personOf(site, host.email);
    const top = async () => (await desk.props<{ referrers: object[] }>('/admin/sources')).referrers[0];
    expect(await top()).toMatchObject({ personId: id, friends: 2, status: 'confirmed' });
    await desk.post(`${path}/invitation`).expect(200);
    expect(await top()).toMatchObject({ personId: id, status: 'invited' });
    expect((await places()).slice(0, -2)).toEqual(before);
  });

  it('the link of someone who has left still lets a friend join', async () => {
    const host = await joinWaitlist(site);
    const ref = await codeOf(host);
    const earlier = await joinWaitlist(site, { ref });
    await desk.post(`${(await personOf(site, host.email)).path}/erasure`).expect(200);
    const later = await joinWaitlist(site, { ref });
    expect([await sourceOf(earlier.email), await sourceOf(later.email)]).toEqual(['friend', '']);
  });
});
