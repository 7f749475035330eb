import { crc32 } from 'node:zlib';
import { describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { Log } from '../../../src/config/log.js';
import { Settings } from '../../../src/config/settings.js';
import { createApp } from '../../../src/create-app.js';
import { PARTNER_CONTACTS } from '../../../src/partners/partners.service.js';
import { createAccount, signedInClient } from '../../support/accounts.js';
import { apply, personOf, useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { addCodes, addPartner, aPartner, takeCodes } from '../../support/partners.js';
import { newEmail } from '../../support/samples.js';
import { useSite } from '../../support/site.js';

const site = useSite();
const desk = useDesk(site);

const html = async (path: string) => (await site.client().get(path).expect(200)).text;
const locationOf = ({ body }: { body: unknown }) => (body as { location: string }).location;
const add = async (changes: object = {}) => {
  const partner = { ...aPartner(), ...changes };
  const path = locationOf(await desk.post('/admin/partners', partner).expect(200));
  return { ...partner, path, id: path.split('/').at(-1) ?? '' };
};

describe('the site', () => {
  it('shows kinds of places until a partner is published, in every process, also with Postgres down', async () => {
    const settings = new Settings(site.environment);
    const second = await createApp(settings, new Log(settings, { write: () => undefined }));
    try {
      await second.listen(0, '127.0.0.1');
      const origin = await second.getUrl();
      const elsewhere = async (path: string) => (await fetch(origin + path)).text();
      for (const home of [await html('/'), await elsewhere('/')])
        expect(home).toContain('Neighborhood bistros');

      const { name, path } = await add({ name: 'Phở Café 🌮' });
      expect(await html('/')).toContain(name);
      expect(await html('/')).not.toContain('Neighborhood bistros');
      await eventually(async () => expect(await elsewhere('/')).toContain(name));
      await site.database.whileDown(async () => {
        for (const page of ['/', '/share', '/partners']) expect(await elsewhere(page)).toContain(name);
      });

      await eventually(() => desk.post(`${path}/pause`).expect(200));
      expect(await html('/partners')).not.toContain(name);
      await eventually(async () => expect(await elsewhere('/')).toContain('Neighborhood bistros'));
    } finally {
      await second.close();
    }
  });

  it('lists every partner, while the home page keeps a few of each category', async () => {
    const oldest = await add({ category: 'favorites' });
    const names = [];
    for (let n = 0; n < 12; n++) names.push((await add()).name);
    const [home, all] = [await html('/'), await html('/partners')];
    for (const name of [oldest.name, ...names]) expect(all).toContain(`<h2>${name}</h2>`);
    expect(home.match(/<h3>Test Cart/g)).toHaveLength(8);
    expect(home).toContain(`"title":"${oldest.name}"`);
    expect(home).toContain('See all 13 partners');
  });
});

describe('a partner', () => {
  it('is made once of an approved application, with its details, and waits to be published', async () => {
    const application = await apply(site, { restaurantName: 'Dumpling Hall' });
    await desk.post(`${application.path}/partner`).expect(409);
    await desk.post(`${application.path}/approval`, { subject: 'Welcome', message: 'Welcome.' }).expect(200);
    const answers = await Promise.all([1, 2, 3].map(() => desk.post(`${application.path}/partner`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);

    const path = answers.map(locationOf).find(Boolean) ?? '';
    const { about: blurb, address, website, email } = application;
    expect(await desk.props(path)).toMatchObject({
      name: 'Dumpling Hall',
      blurb,
      address,
      website,
      contact: { email },
    });
    expect(await html('/partners')).not.toContain('Dumpling Hall');
    await desk.post(`${path}/publication`).expect(200);
    expect(await html('/partners')).toContain('Dumpling Hall');
    expect(await html('/partners')).not.toContain(email);
  });

  it('is added once by a double click, and never with a bad field', async () => {
    const partner = aPartner();
    const answers = await Promise.all([1, 2].map(() => desk.post('/admin/partners', partner)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const bad = { name: '<>', category: 'bars', website: 'javascript:alert(1)', contactEmail: 'a@b' };
    const { body } = (await desk.post('/admin/partners', bad).expect(422)) as { body: { errors: object } };
    expect(Object.keys(body.errors)).toEqual(Object.keys(bad));
  });

  it('is not written over from a form that was opened before another edit', async () => {
    const { path, ...partner } = await add({ contactEmail: newEmail() });
    await desk.post(path, { ...partner, blurb: 'Newer.', contactEmail: undefined, seen: '1' }).expect(200);
    await desk.post(path, { ...partner, blurb: 'Older.', seen: '1' }).expect(409);
    expect(await desk.props(path)).toMatchObject({ blurb: 'Newer.', contact: { name: '' } });
    await desk.post(path, { ...partner, contactEmail: '' }).expect(200);
    expect(await desk.props(path)).toMatchObject({ contact: null });
  });

  it('gives no codes while paused or closed, and an old tab cannot resume one that has closed', async () => {
    const { id, path } = await addPartner(site);
    await addCodes(site, id, 2);
    await desk.post(`${path}/pause`).expect(200);
    expect(await takeCodes(site, id, 1)).toEqual([]);
    await desk.post(`${path}/closure`).expect(200);
    await desk.post(`${path}/resumption`).expect(409);
    expect(await takeCodes(site, id, 1)).toEqual([]);
    await desk.post(`${path}/reopening`).expect(200);
    expect(await takeCodes(site, id, 1)).toHaveLength(1);
  });

  it('can be deleted only while it has no codes', async () => {
    const [stocked, empty] = [await add(), await add()];
    await addCodes(site, stocked.id, 1);
    await desk.post(`${stocked.path}/deletion`).expect(409);
    await desk.post(`${empty.path}/deletion`).expect(200);
    await desk.get(empty.path).expect(404);
  });

  it('has a contact who gets letters until it closes, and outlasts their erasure', async () => {
    const contactEmail = newEmail('chef');
    const { path, name } = await add({ contactEmail, contactName: 'Test Chef' });
    const person = await personOf(site, contactEmail);
    const audience = () => site.sql(`${PARTNER_CONTACTS} AND person_id = $1`, [person.id]);
    expect(await audience()).toHaveLength(1);
    await desk.post(`${path}/closure`).expect(200);
    expect(await audience()).toEqual([]);

    expect((await desk.get(person.path)).text).toContain(`${name} became a partner`);
    await desk.post(`${person.path}/erasure`).expect(200);
    expect(await desk.props(path)).toMatchObject({ name, contact: null });
  });
});

describe('a photo', () => {
  /** Taken with the phone on its side: its left half, which is red, is the top. */
  async function fromAPhone() {
    const red = { create: { width: 1600, height: 2400, channels: 3 as const, background: 'red' } };
    return sharp({ create: { width: 3200, height: 2400, channels: 3, background: 'blue' } })
      .composite([{ input: red, left: 0, top: 0 }])
      .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '45/1 31/1 0/1' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
  }
  /** A small PNG whose header claims 256 megapixels. */
  async function interlaced() {
    const create = { width: 9, height: 9, channels: 3 as const, background: 'red' };
    const png = await sharp({ create }).png({ progressive: true }).toBuffer();
    for (const at of [16, 20]) png.writeUInt32BE(16_000, at);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    return png;
  }
  const padded = (photo: Buffer, megabytes: number) => Buffer.concat([photo], megabytes * 1024 * 1024);
  const filesOf = async (id: string) => [
    ...new Set((await html('/partners')).match(new RegExp(`/partners/${id}/photo/[\\w.]+\\?v=\\w+`, 'g'))),
  ];

  it('of 20 MB is turned upright, resized and stripped, and loads with Postgres down', async () => {
    const [{ id, path }, photo] = [await add(), await fromAPhone()];
    expect((await sharp(photo).metadata()).exif).toBeDefined();
    await desk.upload(`${path}/photo`, 'photo', padded(photo, 20)).expect(303);

    const files = await filesOf(id);
    expect(files).toHaveLength(4);
    const sizes = [];
    for (const file of files) {
      const served = await site
        .client()
        .get(file)
        .expect('Cache-Control', /public.*immutable/);
      const image = sharp(served.body as Buffer);
      const { width, height, exif, xmp } = await image.metadata();
      expect([exif, xmp]).toEqual([undefined, undefined]);
      const [redness] = await image
        .extract({ left: width - 1, top: 0, width: 1, height: 1 })
        .raw()
        .toBuffer();
      expect(redness).toBeGreaterThan(200);
      sizes.push(`${width}x${height}`);
    }
    expect(sizes).toEqual(['400x533', '800x1067', '1400x1867', '1000x500']);

    const [first = ''] = files;
    await site.database.whileDown(async () => {
      await site.client().get(first).expect(200);
    });
    await eventually(() => desk.post(`${path}/photo/removal`).expect(200));
    await site.client().get(first).expect(404);
    expect(await filesOf(id)).toEqual([]);
  });

  it('is not removed by a tab that showed an older one', async () => {
    const { id, path } = await add();
    const upload = async (background: string) => {
      const photo = sharp({ create: { width: 40, height: 30, channels: 3, background } });
      await desk.upload(`${path}/photo`, 'photo', await photo.png().toBuffer()).expect(303);
      return /photo\/removal.*?name="seen" value="(\w+)"/s.exec((await desk.get(path)).text)?.[1];
    };
    const [older, newer] = [await upload('red'), await upload('blue')];
    await desk.post(`${path}/photo/removal`, { seen: older }).expect(409);
    expect(await filesOf(id)).not.toEqual([]);
    await desk.post(`${path}/photo/removal`, { seen: newer }).expect(200);
  });

  it('is refused with the reason when it is too large, cut short or no photo', async () => {
    const [{ id, path }, photo] = [await add(), await fromAPhone()];
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    for (const [bytes, status, reason] of [
      [padded(photo, 21), 413, 'larger than 20 MB'],
      [await interlaced(), 422, 'too many pixels'],
      [photo.subarray(0, photo.length / 2), 422, 'could not be read as a photo'],
      [Buffer.from('A menu'), 422, 'could not be read as a photo'],
      [svg, 422, 'could not be read as a photo'],
    ] as const) {
      expect((await desk.upload(`${path}/photo`, 'photo', bytes).expect(status)).text).toContain(reason);
    }
    const member = await signedInClient(site, await createAccount(site));
    await member.post(`${path}/photo`).attach('photo', photo, 'a.jpg').expect(403);
    expect(await filesOf(id)).toEqual([]);
  });
});
