import { describe, expect, it } from '@jest/globals';
import { examinePostgres } from '../../src/cli/doctor/services.js';
import { Settings } from '../../src/config/settings.js';
import { DataKey } from '../../src/database/data-key.js';
import { useSite } from '../support/site.js';

const site = useSite({ SESSION_SECRET: 'first' });
const key = () => site.app.get(DataKey);
const restartWith = (secrets: string) => site.restart({ SESSION_SECRET: secrets }, { worker: false });
const doctor = async (secrets: string) =>
  (await examinePostgres(new Settings({ ...site.environment, SESSION_SECRET: secrets }))).at(-1);

describe('the data key', () => {
  it('hides equal texts from each other, and refuses a value that was changed', () => {
    const encrypted = key().encrypt('Phở 0042');
    expect(key().decrypt(encrypted)).toBe('Phở 0042');
    expect(key().encrypt('Phở 0042')).not.toBe(encrypted);
    expect(() => key().decrypt(`${encrypted}AAAA`)).toThrow(/discarded/);
    expect(key().digest('one', 'text')).not.toBe(key().digest('other', 'text'));
  });

  it('outlasts a rotation, after which the old secret opens nothing and no other key is made', async () => {
    const [encrypted, digest] = [key().encrypt('0042'), key().digest('test', '0042')];
    await restartWith('second,first');
    expect(await doctor('first')).toMatchObject({ verdict: 'ok' });
    await restartWith('second');
    expect(key().decrypt(encrypted)).toBe('0042');

    const stored = await site.sql('SELECT * FROM data_key');
    await restartWith('first');
    expect(() => key().encrypt('0042')).toThrow(/SESSION_SECRET=new,old/);
    expect(await site.sql('SELECT * FROM data_key')).toEqual(stored);
    expect(site.logs.join('')).toContain('No secret in SESSION_SECRET opens the data key');
    expect(await doctor('first')).toMatchObject({
      verdict: 'FAULT',
      remedy: expect.stringMatching(/new,old/),
    });
    await site.client().get('/').expect(200);

    await restartWith('first,second');
    expect([key().decrypt(encrypted), key().digest('test', '0042')]).toEqual(['0042', digest]);
  });
});
