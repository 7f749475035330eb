import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

test('the glossary lists every table under the module that has its entity', () => {
  const inCode = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.entity.ts'))
    .flatMap((file) =>
      [...readFileSync(`src/${file}`, 'utf8').matchAll(/@Entity\('(\w+)'/g)].map(
        ([, table]) => `${file.split('/')[0]}: ${table}`,
      ),
    );
  const lines = readFileSync('docs/glossary.md', 'utf8').matchAll(/^- `(\w+)`: (.+)$/gm);
  const listed = [...lines].flatMap(([, owner, tables = '']) =>
    tables.split(', ').map((table) => `${owner}: ${table.replaceAll('`', '')}`),
  );
  expect(inCode).toContain('mail: outbox');
  expect(listed.sort()).toEqual(inCode.sort());
});
