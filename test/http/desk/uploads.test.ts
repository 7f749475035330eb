import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { createAccount, signedInClient } from '../../support/accounts.js';
import { useDesk } from '../../support/desk.js';
import { addPartner } from '../../support/partners.js';
import { useSite } from '../../support/site.js';

const site = useSite();
const desk = useDesk(site);

const MEGABYTE = 1024 * 1024;
const LIST = Buffer.from('Code\nKMWC-4471');
const picture = () => sharp({ create: { width: 40, height: 30, channels: 3, background: 'tomato' } });

it('every route that takes a file refuses a visitor and a member', async () => {
  const { path } = await addPartner(site);
  const member = await signedInClient(site, await createAccount(site));
  const routes = ['photo', 'cards', 'cards/preview', 'cards/confirmation'].map((end) => `${path}/${end}`);
  for (const route of [
    ...routes,
    '/admin/imports',
    '/admin/club',
    '/admin/site/slides',
    '/admin/restore/receipts',
  ]) {
    await site.client().post(route).accept('json').attach('file', LIST, 'a.csv').expect(401);
    await member.post(route).accept('json').attach('file', LIST, 'a.csv').expect(403);
  }
});

describe('the fields beside a file', () => {
  it('are flat, so a name cannot ask for a list of a billion items', async () => {
    const { path } = await addPartner(site);
    await desk
      .upload(`${path}/cards`, 'file', LIST)
      .field('value', '12')
      .field('column1[999999999]', 'x')
      .expect(400);
  });

  it('are not walked when they come as deeply nested JSON', async () => {
    const { path } = await addPartner(site);
    const nested = '['.repeat(50_000) + ']'.repeat(50_000);
    const body = `{"codes":"KMWC-4471","value":"12","column1":${nested}}`;
    const { status } = await desk.post(`${path}/cards/preview`, body as never).type('json');
    expect(status).toBe(200);
  });

  it('have one limit between them', async () => {
    const { path } = await addPartner(site);
    const post = desk.upload(`${path}/cards`, 'file', LIST).field('value', '12');
    for (const name of ['a', 'b', 'c']) void post.field(name, 'x'.repeat(8 * MEGABYTE));
    await post.expect(413);
  });

  it('are short where no list can be pasted', async () => {
    await desk.post('/admin/faq', { question: 'Why?', answer: 'x'.repeat(2 * MEGABYTE) }).expect(413);
  });
});

it('a file’s name is kept without its folders, as one short line of text', async () => {
  const name = `../../<b>${'long'.repeat(500)}.csv`;
  await desk.upload('/admin/imports', 'file', Buffer.from('Email\nmara@example.com'), name).expect(303);
  expect(await site.sql('SELECT name FROM imports')).toEqual([
    { name: `b${'long'.repeat(50)}`.slice(0, 200) },
  ]);
});

describe('a picture’s process', () => {
  let watcher: (message: unknown) => void;
  function onEachProcess(act: (child: ChildProcess) => void) {
    watcher = (message) => {
      const { process: child } = message as { process: ChildProcess };
      child.once('spawn', () => child.spawnargs.join().includes('picture-process') && act(child));
    };
    subscribe('child_process', watcher);
  }
  afterEach(() => void unsubscribe('child_process', watcher));
  const upload = async (path: string, bytes?: Buffer) =>
    desk.upload(`${path}/photo`, 'photo', bytes ?? (await picture().jpeg().toBuffer())).accept('json');

  it('waits for the one before it, and has none of the site’s environment', async () => {
    const [partners, started, variables] = [
      [await addPartner(site), await addPartner(site)],
      [] as number[],
      [] as string[],
    ];
    onEachProcess((child) => {
      started.push(1);
      child.once('message', () => started.push(-1));
      if (process.platform === 'linux')
        variables.push(...readFileSync(`/proc/${child.pid}/environ`, 'utf8').split('\0'));
    });
    expect(await Promise.all(partners.map(({ path }) => upload(path)))).toMatchObject([
      { status: 200 },
      { status: 200 },
    ]);
    expect(started).toEqual([1, -1, 1, -1]);
    expect(variables.filter((one) => one && !/^(NODE_CHANNEL_|LD_LIBRARY_PATH)/.test(one))).toEqual([]);
  });

  it('that is killed, as for its memory, gives the operator a reason', async () => {
    onEachProcess((child) => child.kill('SIGKILL'));
    const { status, text } = await upload((await addPartner(site)).path);
    expect({ status, text }).toEqual({ status: 422, text: expect.stringContaining('Make it smaller') });
  });

  it('reads JPEG, PNG, WebP and AVIF, and nothing else', async () => {
    onEachProcess(() => undefined);
    const { path } = await addPartner(site);
    const statuses = [];
    for (const format of ['png', 'webp', 'avif', 'tiff'] as const)
      statuses.push((await upload(path, await picture().toFormat(format).toBuffer())).status);
    expect(statuses).toEqual([200, 200, 200, 422]);
  });
});

it('what the editor has taken off the site is in no public page, nor in its data for the browser', async () => {
  await desk.post('/admin/faq', { question: 'Not yet?', answer: 'A secret plan' }).expect(200);
  await site
    .client()
    .get('/faq')
    .expect(200, /A secret plan/);
  await desk.post('/admin/site/faq/not-yet/removal').expect(200);
  for (const path of ['/', '/faq', '/partners', '/terms-of-service', '/auth'])
    expect((await site.client().get(path).expect(200)).text).not.toContain('A secret plan');
});

it('a club’s name cannot add a header or a sender to its mail', async () => {
  await desk.post('/admin/club', { name: 'A" <a@example.org>\r\nBcc: b@example.org' }).expect(200);
  await site.post('/logo-email', { email: 'reader@example.com' }).expect(200);
  const { from, headers } = await site.inbox.next('reader@example.com');
  expect(from?.value.map(({ address }) => address)).toEqual(['hello@example.com']);
  expect(headers.has('bcc')).toBe(false);
});
