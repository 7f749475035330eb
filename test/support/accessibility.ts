import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@jest/globals';
import type Axe from 'axe-core';
import type { Page } from 'playwright';

declare const axe: typeof Axe;

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const options: Axe.RunOptions = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };

async function violationsOn(page: Page) {
  // AxeBuilder reaches into frames, at the price of a second tab for each check.
  if (page.frames().length > 1)
    return (await new AxeBuilder({ page, axeSource }).options(options).analyze()).violations;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  return page.evaluate(async (given) => (await axe.run(given)).violations, options);
}

export async function expectAccessible(page: Page) {
  const violations = await violationsOn(page);
  expect(violations.map(({ id, nodes }) => ({ id, at: nodes.map(({ html }) => html) }))).toEqual([]);
}
