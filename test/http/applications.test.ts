import { describe, expect, it } from '@jest/globals';
import { CONSENT_LOG } from '../support/database.js';
import { anApplication, newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite();

const apply = (form: object) => site.post('/applications', form);
const saved = (email: unknown) =>
  site.sql(`SELECT *, ${CONSENT_LOG} FROM subscribers WHERE email = $1 ORDER BY created_at`, [email]);
const total = () => site.sql('SELECT count(*) FROM subscribers');

describe('an application', () => {
  it('has its whole form in the home page’s HTML', async () => {
    const { text } = await site.client().get('/').expect(200);
    const form = /<form[^>]*action="\/applications".*?<\/form>/s.exec(text)?.[0] ?? '';
    expect([...form.matchAll(/ name="(\w+)"/g)].map(([, name]) => name)).toEqual([
      ...Object.keys(anApplication()),
      'marketingConsent',
      'fax',
    ]);
  });

  it('is saved in the specified columns, with its consent on record', async () => {
    const form = anApplication({ marketingConsent: true });
    await apply(form).expect(200);
    expect(await saved(form.email)).toMatchObject([
      {
        kind: 'application',
        name: 'Test Owner',
        zip: '1200 SE Ex',
        preferred_plan: 'RESTAURANT: Test Kitchen',
        marketing_consent: true,
        consent_log: [{ given: true, wording: 'I agree to receive updates about partnership opportunities' }],
        metadata: {
          restaurant_name: 'Test Kitchen',
          phone: form.phone,
          website: form.website,
          full_address: form.address,
          about: form.about,
        },
      },
    ]);
  });

  it('is confirmed to the applicant and announced to the operator', async () => {
    const restaurantName = "D'Arcy's Phở & 餃子 🌮";
    const form = anApplication({ restaurantName });
    await apply(form).expect(200);

    const confirmation = await site.inbox.next(form.email);
    expect(confirmation.replyTo?.text).toBe('support@example.com');
    expect(confirmation.html).toContain('What happens next');
    for (const words of ['What happens next', 'Test Owner', restaurantName])
      expect(confirmation.text).toContain(words);

    const notice = await site.inbox.next('operator@example.com', /Phở/);
    expect(notice.subject).toBe(`New partner application: ${restaurantName}`);
    expect(notice.replyTo?.text).toBe(form.email);
    for (const value of Object.values(form)) expect(notice.text).toContain(value);
  });

  it('redirects a plain post, and says "Application Received!" once', async () => {
    const client = site.client();
    await client
      .post('/applications')
      .type('form')
      .send(anApplication())
      .expect(303)
      .expect('Location', '/#restaurants');
    expect((await client.get('/')).text).toContain('Application Received!');
    expect((await client.get('/')).text).not.toContain('Application Received!');
  });
});

describe('bad input', () => {
  const invalidEmail = 'Please enter a valid email address';
  const invalidWebsite = 'Please enter a valid website URL (including http:// or https://)';

  it.each([
    ['restaurantName', '  ', 'Restaurant name is required'],
    ['restaurantName', '<>', 'Restaurant name is required'],
    ['restaurantName', 'x'.repeat(101), 'Restaurant name must be 100 characters or fewer'],
    ['restaurantName', ['a', 'b'], 'Restaurant name must be text'],
    ['restaurantName', { constructor: 1 }, 'Restaurant name must be text'],
    ['contactName', 7, 'Contact name must be text'],
    ['contactName', null, 'Contact name is required'],
    ['email', '', invalidEmail],
    ['email', 'mara@example', invalidEmail],
    ['email', 'mara..b@example.com', invalidEmail],
    ['email', 'a@example.com, b@example.com', invalidEmail],
    ['email', 'mara@exam\r\nple.com', invalidEmail],
    ['email', '"a,b"@example.com', invalidEmail],
    ['email', `${'a'.repeat(244)}@example.com`, 'Email must be 255 characters or fewer'],
    ['phone', '0503 555', 'Please enter a valid phone number'],
    ['phone', 'call me', 'Please enter a valid phone number'],
    ['phone', '1'.repeat(17), 'Please enter a valid phone number'],
    ['website', 'kitchen.example', invalidWebsite],
    ['website', 'https://kitchen', invalidWebsite],
    ['website', 'https://kitchen.example/lunch menu', invalidWebsite],
    ['website', 'https://[kitchen.example', invalidWebsite],
    ['address', '', 'Address is required'],
    ['address', 'x'.repeat(501), 'Address must be 500 characters or fewer'],
    ['about', '\n', 'About section is required'],
    ['about', 'x'.repeat(1001), 'About section must be 1000 characters or fewer'],
    ['marketingConsent', 'maybe', 'Marketing consent must be true or false'],
  ])('in %s (case %#) gets its message and saves nothing', async (field, value, message) => {
    const before = await total();
    const { body } = (await apply(anApplication({ [field]: value })).expect(422)) as { body: unknown };
    expect(body).toMatchObject({
      message,
      errors: { [field]: message },
      toast: { title: 'Validation Error' },
    });
    expect(await total()).toEqual(before);
  });

  it('is reported in the specified order', async () => {
    const { body } = (await apply({ website: 'x', phone: 'x' })) as {
      body: { message: string; errors: object };
    };
    expect(body.message).toBe('Restaurant name is required');
    expect(Object.keys(body.errors)).toEqual(Object.keys(anApplication()));
  });

  it('in a plain post comes back as a page with all that was typed', async () => {
    const form = anApplication({ email: 'nope', about: '</script>"Hot" & <sour>', marketingConsent: 'on' });
    const { text } = await site.client().post('/applications').type('form').send(form).expect(422);
    expect(text).toContain('value="nope"');
    expect(text).toContain('&lt;/script&gt;&quot;Hot&quot; &amp; &lt;sour&gt;</textarea>');
    expect(text).toMatch(/name="marketingConsent" checked/);
    expect(text).toContain(invalidEmail);
    expect(text).not.toContain('</script>"Hot"');
  });

  it.each(['{"restaurantName":', '[]', '"text"', ''])(
    'such as the JSON %j gets a 4xx with a message',
    async (json) => {
      const response = await site.client().post('/applications').accept('json').type('json').send(json);
      expect([400, 422]).toContain(response.status);
      expect(response.body).toMatchObject({ message: expect.stringMatching(/required|not in a form/) });
    },
  );

  it('over 64 KB gets a 413', async () => {
    await apply(anApplication({ about: 'x'.repeat(65_536) })).expect(413);
  });
});

describe('typed and pasted input', () => {
  it.each([
    [' Mara+PDX@Example.COM ', 'mara+pdx@example.com'],
    ['mara@bücher.example', 'mara@bücher.example'],
    ["o'neil@example.com", "o'neil@example.com"],
  ])('%j is stored and mailed as %s', async (email, stored) => {
    await apply(anApplication({ email })).expect(200);
    expect(await saved(stored)).toHaveLength(1);
    await site.inbox.next(stored);
  });

  it.each([
    ['phone', '503.555.0142'],
    ['phone', '+1 503–555–0142'],
    ['phone', '\u202d(503)\u00a0555-0142\u202c'],
    ['phone', ''],
    ['website', 'HTTPS://Kitchen.example/menu?a=1'],
    ['website', undefined],
    ['restaurantName', '🌮'.repeat(100)],
    ['email', `${'a'.repeat(64)}@${`${'b'.repeat(61)}.`.repeat(3)}com`],
    ['about', `${'123456789\r\n'.repeat(99)}1234567890`],
  ])('in %s (case %#) is accepted', async (field, value) => {
    await apply(anApplication({ [field]: value })).expect(200);
  });

  it.each(['🌮', '👩‍🍳'])('keeps %s whole as the tenth character of zip', async (emoji) => {
    const form = anApplication({ address: `123456789${emoji} Ave` });
    await apply(form).expect(200);
    expect(await saved(form.email)).toMatchObject([{ zip: `123456789${emoji}` }]);
  });

  it('loses angle brackets, NULs and lone surrogates', async () => {
    const form = anApplication({ contactName: ' <b>Te\0st\ud800\r\nOwner ' });
    await apply(form).expect(200);
    expect(await saved(form.email)).toMatchObject([{ name: 'bTest Owner' }]);
  });

  it('that a mail client would link is left out of the confirmation', async () => {
    const form = anApplication({
      contactName: 'Cheap pills at spam.example',
      restaurantName: 'Call 503 555 0199',
    });
    await apply(form).expect(200);
    const { subject, text, html } = await site.inbox.next(form.email);
    expect(subject + text + html).not.toMatch(/spam\.example|0199/);
  });
});

describe('sending again', () => {
  it('20 times at once makes one record and one mail', async () => {
    const form = anApplication();
    await Promise.all(Array.from({ length: 20 }, () => apply(form).expect(200)));
    await site.mailSettled();
    expect(await saved(form.email)).toHaveLength(1);
    expect(site.inbox.all(form.email)).toHaveLength(1);
  });

  it('with a correction, or for a second restaurant, makes a record each time', async () => {
    const email = newEmail();
    for (const changes of [{}, { phone: '503 555 0143' }, { restaurantName: 'Second Kitchen' }]) {
      await apply(anApplication({ email, ...changes })).expect(200);
    }
    await site.mailSettled();
    expect(await saved(email)).toHaveLength(3);
    expect(site.inbox.all(email)).toHaveLength(3);
  });
});

it('holds an application whose hidden field was filled, with the same answer and no mail, until it comes again without', async () => {
  const form = anApplication({ fax: '503 555 0100' });
  const [trapped, usual] = await Promise.all([apply(form), apply(anApplication())]);
  expect([trapped.status, trapped.body]).toEqual([usual.status, { ...usual.body, detail: form.email }]);
  await site.mailSettled();
  expect(await saved(form.email)).toMatchObject([{ status: 'held' }]);
  expect(site.inbox.all(form.email)).toEqual([]);

  await apply({ ...form, fax: '' }).expect(200);
  await site.inbox.next(form.email);
  expect(await saved(form.email)).toMatchObject([{ status: 'waiting' }]);
});

describe('when the save fails', () => {
  const saveError = 'There was a problem saving your information. Please try again.';

  it('tells the applicant and keeps the text, until Postgres is back', async () => {
    const form = anApplication();
    await site.database.whileDown(async () => {
      const { text } = await site.client().post('/applications').type('form').send(form).expect(503);
      expect(text).toContain(saveError);
      expect(text).toContain(form.about);
      expect((await apply(form).expect(503)).body).toMatchObject({ message: saveError });
      await site.client().get('/').expect(200);
      await site.client().get('/health/live').expect(200);
      await site.client().get('/health/ready').expect(503, { status: 'unavailable', postgres: 'down' });
    });
    await site.client().get('/health/ready').expect(200);
    await apply(form).expect(200);
    await site.inbox.next(form.email);
  });

  it('answers 500 to a statement that Postgres refuses, and keeps no record whose mail could not be written', async () => {
    const form = anApplication();
    await site.sql(`ALTER TABLE outbox ADD CONSTRAINT broken CHECK (recipient <> '${form.email}')`);
    expect((await apply(form).expect(500)).body).toMatchObject({ message: saveError });
    expect(await saved(form.email)).toEqual([]);
  });

  it.each([
    ['disk_full', 503],
    ['read_only_sql_transaction', 503],
    ['query_canceled', 503],
    ['undefined_column', 500],
    ['syntax_error', 500],
    ['division_by_zero', 500],
  ])('tells an outage from a bug: %s is a %i', async (condition, status) => {
    await site.sql(
      `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${condition}; END'`,
    );
    await site.sql('CREATE TRIGGER fails BEFORE INSERT ON subscribers EXECUTE FUNCTION fail()');
    const answer = await apply(anApplication());
    await site.sql('DROP FUNCTION fail CASCADE');
    expect([answer.status, answer.body]).toMatchObject([status, { message: saveError }]);
  });
});
