const moduleNameMapper = { '^@(engine|server)/(.*)$': '<rootDir>/$1/$2' };
// These come only as ES modules.
const ESM_ONLY = '@exodus/bytes/|entities/|github-slugger/|hucre/|marked/|qr/';
const setupFiles = ['<rootDir>/scripts/testing/seed-properties.ts'];
// A global is slow to look up in Jest's sandbox, and the searches do it millions of times.
const sandboxInjectedGlobals =
  'Array Boolean Infinity JSON Map Math Number Object RegExp Reflect Set String Symbol WeakMap'.split(
    ' ',
  );

export default {
  testTimeout: 30_000,
  // Jest leaves a core free by default, which is half of a small machine.
  maxWorkers: '100%',
  projects: [
    {
      displayName: 'node',
      roots: ['engine', 'server', 'apps/cli', 'apps/library', 'scripts'].map(
        (folder) => `<rootDir>/${folder}`,
      ),
      testMatch: ['**/*.test.ts'],
      transform: { '\\.(?:ts|m?js)$': ['ts-jest', { tsconfig: 'tsconfig.jest.json' }] },
      transformIgnorePatterns: [`node_modules/(?!${ESM_ONLY})`],
      moduleNameMapper,
      setupFiles,
      sandboxInjectedGlobals,
    },
    {
      displayName: 'web',
      preset: 'jest-preset-angular',
      roots: ['<rootDir>/apps/web'],
      testMatch: ['**/*.test.ts'],
      transform: {
        '\\.(ts|m?js|html|md|yaml)$': [
          'jest-preset-angular',
          { tsconfig: 'tsconfig.jest.json', stringifyContentPathRegex: '\\.(html|md|yaml)$' },
        ],
      },
      transformIgnorePatterns: [`node_modules/(?!.*\\.mjs$|@angular/common/locales/|${ESM_ONLY})`],
      // Its build for browsers is no CommonJS.
      moduleNameMapper: { ...moduleNameMapper, '^yaml$': '<rootDir>/node_modules/yaml/dist' },
      setupFiles,
      sandboxInjectedGlobals,
      setupFilesAfterEnv: ['<rootDir>/apps/web/testing/setup.ts'],
    },
  ],
};
