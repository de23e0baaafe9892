import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import baseline from 'eslint-plugin-baseline-js';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const APPS = ['**/apps/**'];
const SERVER = ['@server/*', '**/server/**'];

/** Imports run one way: web, library and server → engine, cli → server and engine. */
const forbidImports = (folder, group) => ({
  files: [`${folder}/**/*.ts`],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

export default defineConfig(
  globalIgnores(['dist', '.angular', '.generated', 'coverage', 'test-results']),
  {
    files: ['**/*.{ts,js}'],
    extends: [js.configs.recommended, typescript.configs.strict, typescript.configs.stylistic],
    rules: {
      eqeqeq: 'error',
      // The type checker knows each folder's globals.
      'no-undef': 'off',
    },
  },
  {
    files: ['{engine,server,apps,scripts}/**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        project: [
          'engine/tsconfig.json',
          'tsconfig.node.json',
          'apps/web/tsconfig.json',
          'scripts/bench/bare-shell/tsconfig.json',
        ],
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.ts'],
    rules: { '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }] },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Playwright reads a fixture's needs from this pattern, even when it has none.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ['e2e/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          object: 'page',
          property: 'getByText',
          message: 'Use shown(), or the copy for screen readers may match too.',
        },
      ],
    },
  },
  forbidImports('engine', ['node:*', '@angular/*', 'rxjs', ...SERVER, ...APPS]),
  forbidImports('server', ['@angular/*', ...APPS]),
  forbidImports('apps/cli', ['@angular/*', '**/web/**']),
  forbidImports('apps/library', ['node:*', '@angular/*', '**/web/**', '**/cli/**', ...SERVER]),
  forbidImports('apps/web', ['node:*', '**/cli/**', ...SERVER]),
  {
    files: ['engine/**/*.ts'],
    ignores: TESTS,
    rules: {
      // A library's type declarations can bring these past the engine's tsconfig.
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'fetch',
        'crypto',
        'performance',
        'setTimeout',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random as an argument.' },
        { object: 'Date', property: 'now', message: 'Take the date as an argument.' },
      ],
    },
  },
  {
    files: ['{engine,apps/web,apps/library}/**/*.ts'],
    ignores: TESTS,
    plugins: { 'baseline-js': baseline },
    rules: {
      'baseline-js/use-baseline': [
        'error',
        {
          // Angular 21 supports what every browser had by 2023-04-20, as in Safari 16.4. The rule
          // counts whole years, so a feature from early 2023 has to be named in `ignoreFeatures`.
          available: 2022,
          ignoreFeatures: [
            // Firefox before 114 runs them as classic scripts, which the bundled workers also are.
            'js-modules-workers',
            // Only Firefox for Android came late to it.
            'print',
          ],
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
        },
      ],
    },
  },
  {
    files: ['apps/web/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TaggedTemplateExpression[tag.name="$localize"]:not(:function *, ClassBody *)',
          message: 'A module may load before the translations do. Put this in a function.',
        },
      ],
    },
  },
  {
    files: ['apps/web/src/app/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
);
