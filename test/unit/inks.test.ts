import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { inks } from '../../views/inks.js';

it.each(Object.entries(inks))('mails and pictures have the stylesheet’s %s', (name, color) => {
  expect(readFileSync('client/styles/tokens.css', 'utf8').toLowerCase()).toContain(
    `--${name}: ${color.toLowerCase()};`,
  );
});
