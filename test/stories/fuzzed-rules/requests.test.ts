import { expect, it } from '@jest/globals';
import type { Request, Response } from 'express';
import fc from 'fast-check';
import { arrivalFrom } from '../../../src/club/arrival.js';
import { cleanLine } from '../../../src/club/text.js';
import { clientOf } from '../../../src/web/client-address.js';
import { dropLinkSuffix } from '../../../src/web/link-suffix.middleware.js';
import { referrerOf } from '../../../src/web/route.js';
import { damaged, textOf } from '../../support/fuzz.js';

const SITE = 'https://club.example';
const path = textOf('/', '\\', '.', '..', '%2f', '@', '\t', '&utm_', ')', 'faq', 'other.example').map(
  (rest) => `/${rest}`,
);

it('a link with punctuation after it is redirected only within the site', () => {
  fc.assert(
    fc.property(path, fc.constantFrom('.', ')', '&utm_source=x'), (start, suffix) => {
      let target = '/';
      const response = { redirect: (meant: string) => void (target = meant) } as Response;
      void dropLinkSuffix({ method: 'GET', url: start + suffix } as Request, response, () => undefined);
      expect(new URL(target, SITE).origin).toBe(SITE);
    }),
  );
});

it('a referrer leads back only within the site', () => {
  fc.assert(
    fc.property(fc.constantFrom(SITE, 'https://other.example', 'app:', ''), path, (origin, rest) => {
      const back = referrerOf({ headers: { referer: origin + rest } } as Request);
      expect(new URL(back ?? '/', SITE).origin).toBe(SITE);
    }),
  );
});

it('a referrer gives a short, clean source and a whole referral code, or none', () => {
  const value = textOf('%00', '%0A', '%F0%9F', '&', '=', 'x'.repeat(60), '0123abcd', '🌮');
  fc.assert(
    fc.property(value, value, (source, ref) => {
      const arrival = arrivalFrom(`${SITE}/?utm_source=${source}&ref=${ref}`, 'club.example');
      expect(arrival.source).toMatch(/^[^\p{Cc}\p{Cs}]{0,100}$/u);
      expect(arrival.ref).toMatch(/^([\da-f]{16})?$/);
    }),
  );
});

it('a forwarded address counts as one client whatever its port, and a damaged one as an address still', () => {
  const client = (ip: string) => clientOf({ ip, socket: { remoteAddress: '192.0.2.1' } } as Request);
  fc.assert(
    fc.property(fc.ipV4(), fc.ipV6(), fc.nat(65_535), (four, six, port) => {
      expect([client(`${four}:${port}`), client(`::ffff:${four}`)]).toEqual([four, four]);
      expect(client(`[${six}]:${port}`)).toBe(client(six));
    }),
  );
  fc.assert(
    fc.property(damaged(fc.oneof(fc.ipV4(), fc.ipV6()), textOf(':', '.', '[', ']', '%', '0x', '9')), (ip) => {
      expect(client(ip)).toMatch(/^(\d+\.){3}\d+$|^(\d+:){3}\d+\/64$/);
    }),
  );
});

it('a line of text loses its brackets and control characters, and stays the same when it is typed again', () => {
  const typed = textOf('<', '>', ' ', '\r', '\n', '\t', '\0', '\u202E', '\u2028', '\uD83C', '\uDF2E', 'a');
  fc.assert(
    fc.property(typed, (text) => {
      const line = cleanLine(text);
      expect(line).not.toMatch(/[<>\p{Cc}\p{Cs}\u202E\u2028]/u);
      expect(cleanLine(line)).toBe(line);
    }),
  );
});
