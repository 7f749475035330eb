import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { anApplication, newEmail } from '../support/samples.js';
import { newAddress, useSite, type Site } from '../support/site.js';

const times = <T>(count: number, make: (index: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, i) => make(i)));

async function statuses(site: Site, count: number, addressOf: (index: number) => string) {
  const answers = await times(count, (index) =>
    site.client(addressOf(index)).post('/applications').accept('json').send({}),
  );
  return {
    passed: answers.filter(({ status }) => status === 422).length,
    refused: answers.filter(({ status }) => status === 429).length,
  };
}

describe('one recipient', () => {
  const site = useSite();
  const applyAs = (email: string, about: string) =>
    site.post('/applications', anApplication({ email, about })).expect(200);
  const states = (email: string) =>
    site.sql('SELECT state, count(*)::int FROM outbox WHERE recipient = $1 GROUP BY 1 ORDER BY 1', [email]);

  it('gets 3 mails an hour and 5 a day, while every record is saved and the operator hears of each', async () => {
    const email = newEmail();
    await times(50, (index) => applyAs(email, `Take ${index}`));
    await site.mailSettled();
    expect(await site.sql('SELECT FROM subscribers WHERE email = $1', [email])).toHaveLength(50);
    expect(await states(email)).toEqual([
      { state: 'sent', count: 3 },
      { state: 'withheld', count: 47 },
    ]);
    expect(site.inbox.all('operator@example.com')).toHaveLength(50);

    await site.sql(`UPDATE outbox SET created_at = created_at - interval '61 minutes'`);
    await times(5, (index) => applyAs(email, `An hour later ${index}`));
    await site.mailSettled();
    expect(site.inbox.all(email)).toHaveLength(5);
  });
});

describe('one client', () => {
  const site = useSite();

  it('is refused past 20 posts a minute, with a readable page that keeps the text', async () => {
    const address = newAddress();
    expect(await statuses(site, 21, () => address)).toEqual({ passed: 20, refused: 1 });
    const { text, headers } = await site
      .client(address)
      .post('/applications')
      .type('form')
      .send(anApplication())
      .expect(429);
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);
    expect(text).toContain('Please try again in a minute');
    expect(text).toContain('Dumplings, made by hand.');
    await site.post('/applications', anApplication()).expect(200);
  });

  it('is refused past 100 posts an hour', async () => {
    const address = newAddress();
    for (let minute = 0; minute < 5; minute++) {
      expect(await statuses(site, 20, () => address)).toEqual({ passed: 20, refused: 0 });
      await site.sql(`DELETE FROM rate_limits WHERE key LIKE 'posts-minute%'`);
    }
    const { headers } = await site.client(address).post('/applications').send({}).expect(429);
    expect(Number(headers['retry-after'])).toBeGreaterThan(60);
  });

  it('is a whole /64 under IPv6', async () => {
    expect(await statuses(site, 22, (index) => `2001:db8:1:1::${index + 1}`)).toEqual({
      passed: 20,
      refused: 2,
    });
    expect(await statuses(site, 1, () => '2001:db8:1:2::1')).toEqual({ passed: 1, refused: 0 });
  });

  it('is still limited while Postgres is down', async () => {
    const address = newAddress();
    await site.database.whileDown(async () => {
      expect(await statuses(site, 21, () => address)).toEqual({ passed: 20, refused: 1 });
    });
  });

  it('can’t choose its own address unless a trusted proxy forwards it', async () => {
    await site.restart({ TRUST_PROXY: '' });
    expect(await statuses(site, 21, newAddress)).toEqual({ passed: 20, refused: 1 });
  });

  it('has no limit with RATE_LIMITS=off', async () => {
    await site.restart({ RATE_LIMITS: 'off' });
    const address = newAddress();
    expect(await statuses(site, 25, () => address)).toEqual({ passed: 25, refused: 0 });
  });
});

describe('anonymous mail past its hourly cap', () => {
  const site = useSite({ ANONYMOUS_MAIL_PER_HOUR: '2' });

  it('waits, and leaves by itself in the next hour', async () => {
    const sent = (kind: string) => site.sql(`SELECT FROM outbox WHERE kind = $1 AND state = 'sent'`, [kind]);
    await times(4, () => site.post('/applications', anApplication()).expect(200));
    await site.mailSettled();
    expect(await sent('application-received')).toHaveLength(2);
    expect(await sent('application-notice')).toHaveLength(4);
    expect(
      await site.sql(
        `SELECT FROM outbox WHERE hold = 'cap' AND attempts = 0 AND due_at <= now() + interval '61 minutes'`,
      ),
    ).toHaveLength(2);

    await site.sql(
      `UPDATE rate_limits SET expire = expire - 3660000; UPDATE outbox SET due_at = due_at - interval '61 minutes'`,
    );
    await eventually(async () => expect(await sent('application-received')).toHaveLength(4));
  });
});
