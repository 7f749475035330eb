import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/** Imports run one way: a module may use the layers below its own, and never a neighbor. */
const layers = [
  ['cli'],
  ['admin', 'account', 'health'],
  ['books', 'imports'],
  ['counter', 'gifts'],
  ['shipments', 'letters', 'site'],
  ['memberships', 'partners'],
  ['subscribers', 'auth'],
  ['people'],
  ['web', 'mail', 'jobs'],
  ['offer'],
  ['activity'],
  ['pictures'],
  ['links', 'views', 'tables'],
  ['database'],
  ['config'],
  ['club'],
];
const modules = layers.flat();
const below = (name) => layers.slice(layers.findIndex((layer) => layer.includes(name)) + 1).flat();

for (const entry of readdirSync(`${import.meta.dirname}/src`, { withFileTypes: true })) {
  if (entry.isDirectory() && !modules.includes(entry.name)) {
    throw new Error(`src/${entry.name} has no layer. Give it one in eslint.config.js.`);
  }
}

/** What runs in a browser may use nothing of the server's. */
const browserSafe = { club: [], views: ['club'], client: ['views', 'club'] };

/** Rules know no HTTP: outside `web`, nothing throws Nest's exceptions, and no service makes an answer. */
const useDomainErrors = 'Throw an error of club/errors.ts. Only a controller chooses an answer or a status.';
const noStatus = { group: ['@nestjs/common'], importNamePattern: 'Exception$', message: useDomainErrors };
const noHttp = [
  { regex: '/web/answers\\.js$', message: useDomainErrors },
  { ...noStatus, importNamePattern: 'Exception$|^HttpStatus$' },
];

function importRules(name) {
  const allowed = browserSafe[name] ?? below(name);
  const closed = [...modules, 'client'].filter((other) => other !== name && !allowed.includes(other));
  const inSrc = name !== 'views' && name !== 'client';
  const patterns = [
    {
      regex: `^(\\.\\./)+${inSrc ? '(src/)?' : 'src/'}(${closed.join('|')})/`,
      message: `${name} may import only: ${allowed.join(', ') || 'nothing'}.`,
    },
    { group: ['@nestjs/common'], importNames: ['forwardRef'], message: 'Break the cycle instead.' },
  ];
  if (name === 'views') {
    patterns.push({
      regex: '^lucide-react$',
      message: 'That loads every icon. Use lucide-react/icons/NAME.',
    });
  }
  if (name !== 'cli') {
    patterns.push({ regex: '/(main|create-app|app\\.module)\\.js$', message: 'Only cli wires the app.' });
  }
  if (name in browserSafe) {
    patterns.push({
      regex: `^(node:|@nestjs/|typeorm|class-validator${name === 'client' ? '' : '|(\\.\\./)+client/'})`,
      message: `${name} also runs in the browser.`,
    });
  }
  const rule = (files, more = []) => ({
    files: [`${inSrc ? 'src/' : ''}${name}/${files}`],
    ignores: ['**/*.{css,svg,json}'],
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, ...more] }] },
  });
  return name === 'web' ? [rule('**')] : [rule('**', [noStatus]), rule('**/*.service.ts', noHttp)];
}

/** Forbids SQL that reads or writes a table whose name matches. */
const noSqlOn = (tables) => {
  const sql = `/(FROM|JOIN|INTO|UPDATE) (${tables})\\b/`;
  const selector = `Literal[value=${sql}], TemplateElement[value.raw=${sql}]`;
  const message = 'That table is another module’s. Call its verbs, or take a query that it offers.';
  return { 'no-restricted-syntax': ['error', { selector, message }] };
};

const auditsAlone = 'The audit shares no code with the product. Give it what it needs as evidence.';

export default defineConfig(
  { ignores: ['dist', '.data', 'client/art', 'bench/tools/next/{.next,public,next-env.d.ts}'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      'no-undef': 'off', // The type checker knows the globals.
      // Nest declares its option objects as classes, and expects literals for them.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/config/**', 'src/cli/**'],
    rules: {
      'no-restricted-properties': ['error', { object: 'process', property: 'env', message: 'Use Settings.' }],
    },
  },
  { files: ['views/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['src/**'], rules: noSqlOn('imports|import_[a-z]+') },
  {
    files: ['src/imports/**'],
    rules: noSqlOn('subscribers|consents|merged_entries|people|do_not_mail|outbox'),
  },
  [...modules, 'client'].flatMap(importRules),
  {
    // The rest of the drill uses the product's code, so the audit may not use that either.
    files: ['bench/drill/year/audit/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!(\\./[a-z-]+|\\.\\./\\.\\./verdict)\\.js$)[./]', message: auditsAlone }] },
      ],
      'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: auditsAlone }],
    },
  },
  {
    files: ['bench/drill/verdict.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^[./]', message: auditsAlone }] }] },
  },
  { files: ['*.config.js'], extends: [tseslint.configs.disableTypeChecked] },
);
