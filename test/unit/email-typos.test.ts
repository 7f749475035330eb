import { expect, it } from '@jest/globals';
import { suggestEmail } from '../../views/components/forms/email-typos.js';

it.each([
  ['gmail.con', 'gmail.com'],
  ['gmial.com', 'gmail.com'],
  ['gmial.con', 'gmail.com'],
  ['hotmial.com', 'hotmail.com'],
  ['yaho.com', 'yahoo.com'],
  ['comcast.ent', 'comcast.net'],
  ['rosas-tacos.con', 'rosas-tacos.com'],
])('%s is taken for %s', (typed, meant) => {
  expect(suggestEmail(`mara@${typed}`)).toBe(`mara@${meant}`);
});

it.each([
  'gmail.com',
  'email.com',
  'yahoo.co.uk',
  'rosa.cafe',
  'pdx.coffee',
  'nike.com',
  'bücher.example',
  '',
])('the domain %j is left alone', (domain) => {
  expect(suggestEmail(`mara@${domain}`)).toBeUndefined();
});
