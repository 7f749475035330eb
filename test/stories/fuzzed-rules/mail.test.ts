import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { providers } from '../../../src/mail/feedback/providers.js';
import { subscriptionLink } from '../../../src/mail/feedback/ses.js';
import { refusalOf } from '../../../src/mail/push-back/refusal.js';
import { damaged, textOf } from '../../support/fuzz.js';
import { providerEvents } from '../../support/provider-events.js';

/** An event with the value at one place, counted in the order of its JSON, swapped for another. */
function withValueAt(event: unknown, place: number, other: unknown): unknown {
  let count = 0;
  return JSON.parse(JSON.stringify(event, (_, value: unknown) => (count++ === place ? other : value)));
}

describe('a provider’s event', () => {
  it.each(Object.entries(providerEvents))('from %s is read whatever stands in it', (name, events) => {
    const kind = fc.constantFrom('hard', 'gaveUp', 'complaint', 'unsubscribe', 'other');
    fc.assert(
      fc.property(kind, fc.nat(15), fc.jsonValue({ maxDepth: 2 }), (what, place, other) => {
        const event = withValueAt(events[what]('mara@example.com', new Date(0)), place, other);
        const reports = providers.get(name)?.read(event);
        expect(reports).toBeInstanceOf(Array);
        for (const { address, at, detail = '', messageId = '' } of reports ?? []) {
          expect([typeof address, typeof detail, typeof messageId]).toEqual(['string', 'string', 'string']);
          expect(at).toBeInstanceOf(Date);
        }
        if (what === 'other') expect(reports).toEqual([]);
      }),
    );
  });

  it('never has an operator open a link that leads away from Amazon', () => {
    const link = damaged(
      fc.constant('https://sns.us-west-2.amazonaws.com/?Token=1'),
      textOf('@', '.', '/', '\\', '#', ':', '\n', 'other.example'),
    );
    fc.assert(
      fc.property(link, (SubscribeURL) => {
        const offered = subscriptionLink({ Type: 'SubscriptionConfirmation', SubscribeURL });
        if (offered) expect(new URL(offered).origin).toMatch(/^https:\/\/sns\.[\w-]+\.amazonaws\.com$/);
      }),
    );
  });
});

describe('an SMTP answer', () => {
  const words = textOf(
    '5.1.1 ',
    '4.2.2 ',
    'user unknown ',
    'quota ',
    'slow down ',
    'not verified ',
    '\r\n',
    '\0',
  );
  const stage = fc.record({
    code: fc.constantFrom('EENVELOPE', 'EMESSAGE', 'EAUTH', 'ETLS', 'EPROTOCOL'),
    command: fc.constantFrom('CONN', 'MAIL FROM', 'RCPT TO', 'DATA'),
    responseCode: fc.integer({ min: 200, max: 599 }),
  });
  const refusal = (at: object, response: string) => refusalOf(Object.assign(new Error(), at, { response }));

  it('fails a mail, or blames its address, only when the server refused for good', () => {
    fc.assert(
      fc.property(stage, words, (at, said) => {
        const { permanent, fault, answer } = refusal(at, said);
        expect(answer).toContain(said);
        if (permanent || fault === 'address') expect(at.responseCode).toBeGreaterThanOrEqual(500);
      }),
    );
  });

  it('is judged alike whichever address it quotes', () => {
    const local = textOf('quota', 'throttle', 'greylist', '5.1.1', 'unverified').filter(
      (text) => !/\s/.test(text),
    );
    fc.assert(
      fc.property(stage, words, local, (at, said, name) => {
        const { fault, signature } = refusal(at, `<mara@example.com> ${said}`);
        expect(refusal(at, `<${name}@example.com> ${said}`)).toMatchObject({ fault, signature });
      }),
    );
  });
});
